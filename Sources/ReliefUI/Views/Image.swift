import ReliefGraphics
import ReliefImage
import ReliefSystem
import ReliefText

/// A symbol or a piece of artwork, as a silhouette in the foreground style.
///
/// The style `.original` keeps artwork's own colours.
public struct Image: View {
  private enum Source {
    case symbol(String)
    case file(String, ImageMask)
  }

  private let source: Source
  private var isResizable: Bool = false

  /// One of Relief's own symbols, sized by the font. An unknown name is an error when the view is drawn.
  public init(systemName: String) {
    source = .symbol(systemName)
  }

  /// An SVG, PNG, JPEG or WebP file, at one point to each of its pixels. `mask` says how to find its silhouette.
  public init(path: String, mask: ImageMask = .auto) {
    source = .file(path, mask)
  }

  /// Stretches the image to the space that it is offered. Add `scaledToFit()` to keep its shape.
  public func resizable() -> Image {
    var copy = self
    copy.isResizable = true
    return copy
  }

  /// The silhouette.
  public var body: some View {
    Primitive { environment throws(ReliefError) in
      let style = environment.leafStyle
      switch source {
      case .symbol(let name):
        let scale = environment.fontDescription.size / 100
        return ImageNode(try Symbols.figure(named: name), scale, .symbol, isResizable: isResizable, style: style)
      case .file(let path, let mask):
        let artwork = try environment.shelf.artwork(at: path, mask: mask)
        return ImageNode(artwork, 1, .other, isResizable: isResizable, style: style)
      }
    }
  }
}

private final class ImageNode: Node {
  private let figure: any Figure
  private let idealSize: Size
  private let boundary: Boundary
  private let isResizable: Bool
  private let style: _Style

  init(_ figure: any Figure, _ pointsPerUnit: Double, _ boundary: Boundary, isResizable: Bool, style: _Style) {
    self.figure = figure
    idealSize = Size(figure.size.diagonal * pointsPerUnit)
    self.boundary = boundary
    self.isResizable = isResizable
    self.style = style
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { (boundary, boundary) }

  override func measure(_ proposal: Proposal) -> Size {
    isResizable ? proposal.or(idealSize) : idealSize
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let box = canvas.snapped(frame(at: origin, for: proposal))
    canvas.fill(
      .figure(FigureReference(figure), scale: box.size.diagonal / figure.size.diagonal), in: box, style: style)
  }
}
