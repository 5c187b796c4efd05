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
    case asset(() throws(ReliefError) -> ImageAsset)
    case figure(any Figure)
  }

  /// Whether a picture keeps its colours.
  public enum TemplateRenderingMode: Sendable {
    /// It takes the foreground style.
    case template
    /// It keeps its own colours.
    case original
  }

  /// The size of a symbol beside its font.
  public enum Scale: Double, Sendable {
    /// Smaller than usual.
    case small = 0.8
    /// The usual size.
    case medium = 1
    /// Larger than usual.
    case large = 1.3
  }

  /// The height, in font sizes, of a picture that stands in for a symbol. Icons have margins of their own.
  private static let iconHeight: Double = 1.2

  private let source: Source
  private var isResizable: Bool = false
  private var mode: TemplateRenderingMode?
  private var page: Color?

  /// One of Relief's own symbols, or else an asset, sized by the font. An unknown name is an error when the view is drawn.
  public init(systemName: String) {
    source = .symbol(systemName)
  }

  /// An SVG, a PDF or a picture, at one point to each of its pixels. `mask` says how to find its silhouette.
  public init(path: String, mask: ImageMask = .auto) {
    source = .file(path, mask)
  }

  package init(asset: @escaping () throws(ReliefError) -> ImageAsset) {
    source = .asset(asset)
  }

  package init(_ figure: any Figure) {
    source = .figure(figure)
  }

  /// Chooses between the foreground style and the picture's own colours.
  public func renderingMode(_ mode: TemplateRenderingMode?) -> Image {
    var copy = self
    copy.mode = mode
    return copy
  }

  /// Stretches the image to the space that it is offered. Add `scaledToFit()` to keep its shape.
  public func resizable() -> Image {
    var copy = self
    copy.isResizable = true
    return copy
  }

  /// Draws a fine line around those parts of artwork in its own colours that would vanish on `page`, or on a shape of
  /// one colour that is drawn behind it.
  public func keyline(on page: Color) -> Image {
    var copy = self
    copy.page = page
    return copy
  }

  /// The silhouette.
  public var body: some View {
    Primitive(makeNode: node)
  }

  private func node(in environment: _Environment) throws(ReliefError) -> Node {
    func node(_ figure: any Figure, _ scale: Double, _ boundary: Node.Boundary, isTemplate: Bool = true) -> Node {
      let keepsColors = mode.map { $0 == .original } ?? !isTemplate
      let style = keepsColors ? AnyShapeStyle.original._style : environment.style
      return ImageNode(figure, scale, boundary, isResizable: isResizable, style: style, page: page?.rgba)
    }
    switch source {
    case .symbol(let name):
      let size = environment.fontDescription.size * environment.symbolScale.rawValue
      guard !Symbols.names.contains(name), let asset = try environment.host?.symbol(named: name) else {
        return node(try Symbols.figure(named: name), size / 100, .symbol)
      }
      let artwork = try environment.openedArtwork.artwork(at: asset.path, mask: .auto)
      return node(artwork, Self.iconHeight * size / artwork.size.height, .symbol)
    case .file(let path, let mask):
      return node(try environment.openedArtwork.artwork(at: path, mask: mask), 1, .other)
    case .figure(let figure): return node(figure, 1, .other)
    case .asset(let find):
      let asset = try find()
      let artwork = try environment.openedArtwork.artwork(at: asset.path, mask: .alpha)
      return node(artwork, 1 / asset.pixelsPerPoint, .other, isTemplate: asset.isTemplate)
    }
  }
}

private final class ImageNode: Node {
  private let figure: any Figure
  private let idealSize: Size
  private let boundary: Boundary
  private let isResizable: Bool
  private let style: _Style
  private let page: RGBA?

  init(
    _ figure: any Figure, _ pointsPerUnit: Double, _ boundary: Boundary, isResizable: Bool, style: _Style, page: RGBA?
  ) {
    self.figure = figure
    idealSize = Size(figure.size.diagonal * pointsPerUnit)
    self.boundary = boundary
    self.isResizable = isResizable
    self.style = style
    self.page = page
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { (boundary, boundary) }

  override func measure(_ proposal: Proposal) -> Size {
    isResizable ? proposal.or(idealSize) : idealSize
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let box = canvas.snapped(frame(at: origin, for: proposal))
    let scale = box.size.diagonal / figure.size.diagonal
    if let page, style.paint == .original, let behind = canvas.color(behind: box, on: page),
      let keyline = (figure as? Artwork)?.keyline(on: behind)
    {
      let color = behind.rgb.sum() < 1.5 ? RGBA.white.faded(by: 0.8) : RGBA.black.faded(by: 0.35)
      canvas.fill(.figure(FigureReference(keyline), scale: scale), in: box, style: _Style(paint: .color(color)))
    }
    canvas.fill(.figure(FigureReference(figure), scale: scale), in: box, style: style)
  }
}

extension Canvas {
  /// The colour behind the middle of a box, or nil if that is clear, or a picture.
  fileprivate func color(behind box: Rect, on page: RGBA) -> RGBA? {
    let middle = projection.matrix.project(box.center)
    let plate = DisplayList(size: PixelSize(width: 1, height: 1), background: page, items: items).layers.last {
      all($0.shape.bounds.size.diagonal .> box.size.diagonal / 2)
        && $0.shape.bounds.contains($0.projection.matrix.inverse.project(middle))
    }
    let color: RGBA
    switch plate?.paint {
    case nil: color = page
    case .color(let plain): color = plain
    case .gradient(let ramp, _):
      let halfway = ramp.samples(3)[1]
      color = RGBA(halfway[SIMD3(0, 1, 2)] / max(halfway.w, 1e-9), alpha: halfway.w)
    case .original: return nil
    }
    return max(color.alpha, page.alpha) > 0.5 ? color.over(page) : nil
  }
}
