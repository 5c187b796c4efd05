import ReliefGraphics

/// The geometry of a built-in shape. As a view, it is filled with the foreground style.
public struct _Outline: View, Sendable {
  enum Kind {
    case rectangle
    case rounded(radii: Point, RoundedCornerStyle)
    /// Clockwise from the top left corner.
    case uneven(radii: [Double], RoundedCornerStyle)
    case ellipse
    case circle
  }

  private let kind: Kind

  init(_ kind: Kind) {
    self.kind = kind
  }

  /// The filled outline.
  public var body: some View {
    Primitive { ShapeNode(style: $0.style, silhouette: silhouette) }
  }

  /// Moving the outline in by `inset` takes as much off each radius, so that the two run parallel.
  package func contour(in frame: Rect, inset: Double = 0) -> Contour {
    let half = pointwiseMax(frame.size.diagonal / 2 - inset, .zero)
    func box(half: Point) -> Rect { Rect(min: frame.center - half, max: frame.center + half) }
    func rounded(_ radii: [Point], _ style: RoundedCornerStyle) -> Contour {
      let radii = radii.map { $0 == .zero ? $0 : Self.fitted($0 - inset, within: half) }
      return Contour(roundedRectangle: box(half: half), radii: radii, isContinuous: style == .continuous)
    }
    return switch kind {
    case .rectangle: Contour(through: box(half: half).corners, isClosed: true)
    case .rounded(let radii, let style): rounded(Array(repeating: radii, count: 4), style)
    case .uneven(let radii, let style): rounded(radii.map(Point.init(repeating:)), style)
    case .ellipse: Contour(ellipseIn: box(half: half))
    case .circle: Contour(ellipseIn: box(half: Point(repeating: half.min())))
    }
  }

  private func silhouette(size: Size, scale: Double) -> Silhouette {
    let half = size.diagonal / 2
    return switch kind {
    case .rectangle: .roundedRectangle(size, radii: .zero)
    case .rounded(let radii, .circular): .roundedRectangle(size, radii: Self.fitted(radii * scale, within: half))
    case .ellipse: .roundedRectangle(size, radii: half)
    default: PathView.silhouette(size: size, scale: scale) { Path([contour(in: Rect(size: $0))], fillRule: .nonZero) }
    }
  }

  /// Radii that are too large shrink together, so that a circular corner stays one.
  private static func fitted(_ radii: Point, within half: Point) -> Point {
    guard radii.min() > 0 else { return .zero }
    return radii.x == radii.y ? Point(repeating: min(radii.x, half.min())) : radii * min((half / radii).min(), 1)
  }
}

/// Fills a path that depends on the size it is given, in the foreground style.
package struct PathView: View {
  private let path: (Size) -> Path

  package init(path: @escaping (Size) -> Path) {
    self.path = path
  }

  package var body: some View {
    Primitive { ShapeNode(style: $0.style) { Self.silhouette(size: $0, scale: $1, path: path) } }
  }

  fileprivate static func silhouette(size: Size, scale: Double, path: (Size) -> Path) -> Silhouette {
    // A point that is no number would make the path differ from itself, and never be found in a cache.
    .path(path(Size(size.diagonal / scale)).mapPoints { $0.sum().isFinite ? $0 * scale : .zero })
  }
}

private final class ShapeNode: Node {
  private let style: _Style
  private let silhouette: (_ pixels: Size, _ scale: Double) -> Silhouette

  init(style: _Style, silhouette: @escaping (Size, Double) -> Silhouette) {
    self.style = style
    self.silhouette = silhouette
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let box = canvas.snapped(frame(at: origin, for: proposal))
    canvas.fill(silhouette(box.size, canvas.scale), in: box, style: style)
  }
}
