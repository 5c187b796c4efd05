import ReliefGraphics

extension TextureBuffer {
  /// This mask under a Gaussian of `sigma` pixels of the layer, in 16 bits.
  ///
  /// Rows stream through: each is shrunk and blurred across into a ring, and the ring is blurred down.
  func blurred(sigma: Double, kernels: Kernels) -> TextureBuffer {
    let plan = BlurPlan(sigma: sigma * zoom)
    let radius = plan.radius
    let taps = plan.weights.count
    let shrunk = Shrinker(self, by: plan.shrink)
    let result = PixelRect(
      x: shrunk.region.x - radius, y: shrunk.region.y - radius, width: shrunk.region.width + 2 * radius,
      height: shrunk.region.height + 2 * radius)

    let length = (result.width + 31) / 32 * 32
    let line = Buffer<Float>(zeros: length + taps)
    let sums = Buffer<Float>(zeros: length)
    let ring = Buffer<Float>(zeros: taps * length)
    let weights = Buffer(plan.weights)
    let across = Buffer((0..<taps).map { UnsafePointer(line.start + $0) })
    // The ring's rows twice over, so that any run of them is in order.
    let down = Buffer((0..<2 * taps).map { UnsafePointer(ring.start + $0 % taps * length) })
    defer { withExtendedLifetime((line, sums, ring, weights, across, down)) {} }

    // A mask that is not shrunk is large for its blur, and mostly far from any outline, where there is nothing to sum.
    func convolve(
      _ lines: UnsafeBufferPointer<UnsafePointer<Float>>, rows: Range<Int>, into sums: UnsafeMutablePointer<Float>
    ) {
      guard plan.shrink == 1 else { return kernels.weightedSum(lines, weights.buffer, 0..<length, sums) }
      for x in stride(from: 0, to: length, by: 32) {
        let area = PixelRect(
          x: region.x + x - 2 * radius, y: region.y + rows.lowerBound, width: 2 * radius + 32, height: rows.count)
        if let level = uniformLevel(in: area) {
          (sums + x).update(repeating: level, count: 32)
        } else {
          kernels.weightedSum(lines, weights.buffer, x..<x + 32, sums)
        }
      }
    }

    return TextureBuffer(region: result, zoom: zoom / Double(plan.shrink)) {
      (y, texels: UnsafeMutablePointer<UInt16>) in
      let newest = ring.start + y % taps * length
      if y < shrunk.region.height {
        shrunk.read(row: y, into: line.start + 2 * radius)
        convolve(across.buffer, rows: y..<y + 1, into: newest)
      } else {
        newest.update(repeating: 0, count: length)
      }
      convolve(down.buffer.extracting(((y + 1) % taps)...), rows: y - 2 * radius..<y + 1, into: sums.start)
      Self.quantize(sums.start, into: texels, count: result.width)
    }
  }

  /// The last tenth of a level at each end snaps to it, which leaves more of the blur empty or full.
  private static func quantize(_ values: UnsafePointer<Float>, into texels: UnsafeMutablePointer<UInt16>, count: Int) {
    for x in 0..<count {
      let level = UInt16(truncatingIfNeeded: (values[x] * 65535 + 0x1p23).bitPattern)
      texels[x] = values[x] < 0.0004 ? 0 : values[x] > 0.9996 ? .max : level
    }
  }
}

/// A mask's means over square boxes. The boxes line up with the layer's origin, however the mask was cropped.
private struct Shrinker {
  let region: PixelRect
  private let mask: TextureBuffer
  private let factor: Int
  private let columns: Buffer<Int32>

  init(_ mask: TextureBuffer, by factor: Int) {
    let source = mask.region.rect
    region = PixelRect(covering: Rect(min: source.min / Double(factor), max: source.max / Double(factor)))
    self.mask = mask
    self.factor = factor
    columns = Buffer(zeros: mask.region.width)
  }

  /// From 0 to 1.
  func read(row: Int, into means: UnsafeMutablePointer<Float>) {
    let sums = columns.start
    let width = mask.region.width
    guard factor > 1 else {
      let texels = mask.row(row)
      for x in 0..<width { means[x] = Float(texels[x]) * (1 / 255) }
      return
    }
    let top = (region.y + row) * factor - mask.region.y
    sums.update(repeating: 0, count: width)
    for y in max(top, 0)..<min(top + factor, mask.region.height) {
      let texels = mask.row(y)
      for x in 0..<width { sums[x] &+= Int32(texels[x]) }
    }

    let unit = 1 / (255 * Float(factor) * Float(factor))
    var end = region.x * factor - mask.region.x
    for box in 0..<region.width {
      let start = max(end, 0)
      end = min(end &+ factor, width)
      means[box] = Float((start..<end).reduce(0) { $0 &+ Int(sums[$1]) }) * unit
    }
  }
}
