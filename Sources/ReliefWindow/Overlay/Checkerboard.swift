import ReliefGraphics
import ReliefSystem

/// The squares that show where a background is transparent.
struct Checkerboard {
  private var figure: PathFigure?

  mutating func item(covering pixels: PixelSize, scale: Double, under background: RGBA) -> DisplayList.Item {
    let side = max((12 * scale).rounded(), 8)
    let size = Size((pixels.diagonal / side).rounded(.up))
    let squares = figure.flatMap { $0.size == size ? $0 : nil } ?? Self.squares(size)
    figure = squares
    let color = background.over(RGBA(red: 0.92, green: 0.92, blue: 0.93))
    return .layer(Layer(.figure(FigureReference(squares), scale: Point(repeating: side)), fill: .color(color)))
  }

  /// Stripes down, and stripes across that wind the other way and so cancel them where they cross.
  private static func squares(_ size: Size) -> PathFigure {
    let down = stride(from: 0, to: size.width, by: 2).map { Rect(min: [$0, 0], max: [$0 + 1, size.height]).corners }
    let across = stride(from: 0, to: size.height, by: 2).map { Rect(min: [size.width, $0], max: [0, $0 + 1]).corners }
    let outlines = (down + across).flatMap { [Path.Element.move(to: $0[0])] + $0.dropFirst().map { .line(to: $0) } }
    return PathFigure(Path(outlines), size: size)
  }
}
