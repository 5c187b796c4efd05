import ReliefKernelTypes

/// A tile being painted. It stays one flat colour, which costs almost nothing, until something varies within it.
struct Tile {
  /// Vectors in a tile: the left and right halves of each row in turn.
  @inline(__always) static var vectors: Int { 2 * tileSide }

  let pixels: UnsafeMutablePointer<Colors>
  /// The colour of every pixel, in place of `pixels`.
  var flat: SIMD4<Float>?
  /// Whether a gradient or a blur shows, which is what gets dithered.
  var hasRamp: Bool = false

  @inline(__always)
  mutating func fill(with color: SIMD4<Float>) {
    flat = color
    hasRamp = false
  }

  /// Lays `source` over this tile, faded by `opacity`, and by `coverage` if there is one.
  @inline(__always)
  mutating func add(_ source: Tile, opacity: Float = 1, coverage: UnsafeMutablePointer<Lanes>?) {
    if let top = source.flat, let backdrop = flat, coverage == nil {
      flat = (top * opacity).over(backdrop)
    } else {
      blend(source, opacity: opacity, coverage: coverage)
    }
  }

  private mutating func blend(_ source: Tile, opacity: Float, coverage: UnsafeMutablePointer<Lanes>?) {
    let (top, topStep) = source.readable()
    let (backdrop, backdropStep) = readable()
    // Backwards, because a flat tile is read from its first vector.
    for index in (0..<Self.vectors).reversed() {
      let share = coverage?[index] ?? Lanes(opacity)
      pixels[index] = top[index &* topStep].faded(by: share).over(backdrop[index &* backdropStep])
    }
    flat = nil
    hasRamp = hasRamp || source.hasRamp
  }

  /// The pixels and the step between them, which is 0 for a flat tile.
  @inline(__always)
  func readable() -> (UnsafeMutablePointer<Colors>, Int) {
    guard let flat else { return (pixels, 1) }
    pixels.pointee = Colors(flat)
    return (pixels, 0)
  }
}
