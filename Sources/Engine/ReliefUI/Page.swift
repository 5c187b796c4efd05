import ReliefGraphics
import ReliefMotion
import ReliefSystem

/// A view on its background: the thing that a window shows and an export draws.
package struct Page {
  /// With a size, the page is scaled to fit the picture. Without one, it reflows and scrolls.
  package var size: Size?
  package var background: Color
  /// Lies still on the background, and is offered the whole picture.
  package var wallpaper: AnyView?
  package var openedArtwork: OpenedArtwork = OpenedArtwork()
  package var host: (any ViewHost)?
  private let content: () -> any View

  /// The size in points that a page without one is given when nothing else decides.
  package static let defaultSize: Size = Size(width: 1000, height: 800)

  package init(size: Size? = nil, background: Color = .white, content: @escaping () -> any View) {
    self.size = size
    self.background = background
    self.content = content
  }

  /// Builds the views at a pose and lays them out.
  /// - Parameters:
  ///   - pose: What the views read from the motion manager.
  ///   - pixels: The size of the picture.
  ///   - scale: Pixels per point, for a page without a size.
  ///   - scroll: How far down a page that is too tall has been moved, in points.
  ///   - corner: Where the picture starts within a larger one, in pixels.
  package func compose(pose: Pose, pixels: PixelSize, scale: Double = 1, scroll: Double = 0, corner: Point = .zero)
    throws(ReliefError)
    -> Composition
  {
    let composition = try compose(pose: pose) {
      layOut($0, on: $1, pixels: pixels, scale: scale, scroll: scroll) {
        $0.projection = .identity.after(Matrix(translation: corner))
      }
    }
    try composition.list.checkWork()
    return composition
  }

  /// Lays the views out with their offsets, rotations and opacities listed, for a renderer that applies them itself.
  package func composeListingTransforms(pose: Pose, pixels: PixelSize, scale: Double) throws(ReliefError) -> Composition
  {
    try compose(pose: pose) { layOut($0, on: $1, pixels: pixels, scale: scale, scroll: 0) { $0.transforms = [] } }
  }

  private func compose(pose: Pose, layOut: (Node, Node?) -> Composition) throws(ReliefError) -> Composition {
    let wallpaper = try wallpaper?._resolve(in: _Environment(openedArtwork: openedArtwork, host: nil)).single
    var (composition, readsMotion) = try build(at: pose) { layOut($0, wallpaper) }
    composition.readsMotion = readsMotion
    return composition
  }

  /// The size in points that the content chooses when it is offered these lengths. Nil asks for its ideal one.
  package func contentSize(pose: Pose, width: Double?, height: Double?) throws(ReliefError) -> Size {
    try build(at: pose) { $0.size(for: Proposal(width: width?.asLength, height: height?.asLength)) }.result
  }

  private func layOut(
    _ root: Node, on wallpaper: Node?, pixels: PixelSize, scale: Double, scroll: Double, prepare: (inout Canvas) -> Void
  )
    -> Composition
  {
    let scale = size.map { (pixels.diagonal / $0.diagonal).min() } ?? scale
    let room = pixels.diagonal / scale
    let proposal = Proposal(size ?? Size(room))
    var origin = (room - root.size(for: proposal).diagonal) / 2
    // A tall page scrolls a little past its end, to clear the hint at the foot of a window.
    let overflow = size == nil && origin.y < -1e-6 ? 36 - 2 * origin.y : 0
    if overflow > 0 { origin.y = -scroll.clamped(to: 0...overflow) }

    var canvas = Canvas(scale: scale)
    prepare(&canvas)
    wallpaper?.draw(in: Rect(size: Size(room)), alignment: .center, for: Proposal(Size(room)), on: &canvas)
    root.draw(at: origin, for: proposal, on: &canvas)
    return Composition(
      list: DisplayList(size: pixels, background: background.rgba, items: canvas.items),
      overflow: overflow, scroll: scroll, regions: canvas.regions, transforms: canvas.transforms ?? [])
  }

  /// `use` runs at the pose too, since some views are built only during layout.
  private func build<T>(at pose: Pose, use: (Node) -> T) throws(ReliefError) -> (result: T, readsMotion: Bool) {
    func once() throws(ReliefError) -> T {
      use(try content()._resolve(in: _Environment(openedArtwork: openedArtwork, host: host)).single)
    }
    let built = MotionManager.showing(pose) {
      Result { () throws(ReliefError) in if let host { try host.frame(once) } else { try once() } }
    }
    return (try built.result.get(), built.readsMotion)
  }
}

/// A view that was marked with `region(_:)`.
package struct Region {
  package let id: AnyHashable
  /// As laid out, in points.
  package let frame: Rect
  /// From those points to the picture's pixels, through the offsets and rotations around the view.
  package let matrix: Matrix
  /// What it draws, in the page's list.
  package var items: Range<Int> = 0..<0
}

/// A page after layout.
package struct Composition {
  package var list: DisplayList
  package var readsMotion: Bool = false
  /// How far the page can scroll, in points.
  package var overflow: Double
  package var scroll: Double
  /// From back to front.
  package var regions: [Region]
  /// From the outermost in, if they were asked for.
  package var transforms: [ListedTransform] = []
}
