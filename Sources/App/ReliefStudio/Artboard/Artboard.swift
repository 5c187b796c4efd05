import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The picture's side of the studio: the canvas on its desk, and the selection in it.
struct Artboard {
  /// These are from the last frame. The canvas is in pixels.
  private(set) var canvas: PixelRect = PixelRect(PixelSize(width: 1, height: 1))
  private(set) var scale: Double = 1
  private(set) var scroll: Double = 0
  private(set) var selection: Region?
  /// While it is over the picture.
  var pointer: Point?
  var gesture: Gesture?

  /// Where a point of the window is, in widths and heights of the canvas from its centre.
  func share(at point: Point) -> Point { (point * scale - canvas.rect.center) / canvas.size.diagonal }

  /// Notes where the page is, for the pointer.
  mutating func record(_ page: Composition, in area: Rect, scale: Double) {
    canvas = area.pixels(scale: scale)
    self.scale = scale
    scroll = page.scroll
    selection = page.regions.first
  }

  func showsSelection(in state: StudioState) -> Bool {
    gesture != nil
      || state.showsLayers && (pointer != nil || state.editor.selection != state.editor.document.content.id)
  }

  func surround(_ page: Composition, on frame: inout DisplayList, showing state: StudioState) throws(ReliefError) {
    let document = state.editor.document
    let matte = document.export.matte?.color.rgba.over(.white)
    let desk = matte ?? RGBA(SIMD3(233, 234, 239) / 255)
    if document.size != nil {
      frame.background = desk
      let behind = ..<(frame.items.count - page.list.items.count)
      frame.items.replaceSubrange(behind, with: sheet(color: page.list.background, on: matte))
      frame.items += veil(of: desk, in: frame.size)
    }
    frame.items += typingMarks(in: state) + partMarks(in: state)
    if let thin = state.thinPlaces {
      let factor = canvas.size.diagonal / state.editor.canvas
      frame.items.append(line(round: thin, width: 5, color: Color.pink.rgba) { canvas.origin + factor * $0 })
    }
    let center = gesture?.center.map { $0 + state.editor.node.position }
    let marks = MarksView(
      canvas: canvas.rect.scaled(by: Point(repeating: 1 / scale)),
      frameColor: document.size == nil ? nil : Color(white: desk.rgb.max() < 0.5 ? 1 : 0).opacity(0.2),
      selection: showsSelection(in: state) ? selection?.corners.map { $0 / scale } : nil,
      isTyping: state.controls.state.entry(in: .text) != nil,
      guides: [0, 1].map { state.controls.drag?.hasMoved == true && abs(center?[$0] ?? 1) < 0.1 })
    frame.items += try Page { marks }.compose(pose: .rest, pixels: frame.size, scale: scale).list.items
  }

  /// The canvas under the page. With no page to show it on, what is transparent shows as squares.
  private func sheet(color: RGBA, on page: RGBA?) -> [DisplayList.Item] {
    let plain = Self.fill(canvas.rect, with: color.over(page ?? .white))
    guard color.alpha < 1 && page == nil else { return [plain] }
    var squares = Layer.checkerboard(covering: canvas.size.diagonal, scale: scale, under: color)
    squares.projection = Projection.identity.after(Matrix(translation: canvas.origin))
    return [plain, .layer(squares)]
  }

  /// Fades whatever runs off the canvas, and so will not be in an export.
  private func veil(of desk: RGBA, in window: PixelSize) -> [DisplayList.Item] {
    let canvas = canvas.rect
    let end = window.diagonal
    return [
      Rect(min: .zero, max: [end.x, canvas.min.y]), Rect(min: [0, canvas.max.y], max: end),
      Rect(min: [0, canvas.min.y], max: [canvas.min.x, canvas.max.y]),
      Rect(min: [canvas.max.x, canvas.min.y], max: [end.x, canvas.max.y]),
    ].filter { !$0.isEmpty }.map { Self.fill($0, with: desk.faded(by: 0.85)) }
  }

  /// The caret, on the text itself. Selected letters are only outlined, since a tint would spoil their colours.
  private func typingMarks(in state: StudioState) -> [DisplayList.Item] {
    // A picture that lags behind the typing has no room for the new words.
    guard let (entry, block, matrix) = typing(in: state), block.size.height < (selection?.frame.size.height ?? 0) + 1
    else { return [] }
    let pixel = (matrix.inverse.project([1, 0]) - matrix.inverse.project(.zero)).length
    return entry.marks(in: block, thickness: 2 * scale * pixel).map { area, color in
      guard color.rgba.alpha < 1 else { return Self.fill(area, with: color.rgba, under: matrix) }
      let box = Path([Contour(through: area.corners, isClosed: true)], fillRule: .nonZero)
      return line(round: box, width: 2, color: Theme.accent.rgba, place: matrix.project)
    }
  }

  /// A line round the picked part, which shows on light and dark alike.
  private func partMarks(in state: StudioState) -> [DisplayList.Item] {
    guard let part = state.part, let selection else { return [] }
    let frame = selection.frame
    let outline = part.found.outline.mapPoints { frame.min + $0 * frame.size.diagonal }
    return [(3.5, RGBA.white), (1.5, Theme.accent.rgba)].map { width, color in
      line(round: outline, width: width, color: color, place: selection.matrix.project)
    }
  }

  private func line(round path: Path, width: Double, color: RGBA, place: (Point) -> Point) -> DisplayList.Item {
    let contours = path.polygons().filter { $0.count > 2 }.map { Contour(through: $0.map(place), isClosed: true) }
    let stroke = Stroke(width: width * scale, cap: .butt, join: .bevel, miterLimit: 1)
    let outline = Path(stroke.outline(of: contours, dash: [], phase: 0), fillRule: .nonZero)
    return .layer(Layer(.path(outline), paint: .color(color)))
  }

  private static func fill(_ area: Rect, with color: RGBA, under matrix: Matrix = .identity) -> DisplayList.Item {
    let projection = Projection.identity.after(matrix * Matrix(translation: area.min))
    return .layer(Layer(.roundedRectangle(area.size, radii: .zero), paint: .color(color), projection: projection))
  }
}
