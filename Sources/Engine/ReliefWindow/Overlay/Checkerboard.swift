import ReliefGraphics

extension Layer {
  /// The squares that show where a background is transparent.
  package static func checkerboard(covering size: Point, scale: Double, under background: RGBA) -> Layer {
    let side = max((12 * scale).rounded(), 8)
    // Stripes down, and stripes across that cancel them where they cross.
    let down = stride(from: 0, to: size.x, by: 2 * side).map {
      Rect(min: [$0, 0], max: [min($0 + side, size.x), size.y])
    }
    let across = stride(from: 0, to: size.y, by: 2 * side).map {
      Rect(min: [0, $0], max: [size.x, min($0 + side, size.y)])
    }
    let outlines = (down + across).flatMap {
      [Path.Element.move(to: $0.min)] + $0.corners.dropFirst().map { .line(to: $0) }
    }
    let color = background.over(RGBA(red: 0.92, green: 0.92, blue: 0.93))
    return Layer(.path(Path(outlines, fillRule: .evenOdd)), paint: .color(color))
  }
}
