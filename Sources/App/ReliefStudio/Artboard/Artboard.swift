import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The picture's side of the studio: the canvas on its desk, and the selection in it.
final class Artboard {
  /// What the canvas is previewed on.
  enum Backdrop {
    case grid, light, dark
  }

  static let darkPage: SceneColor = SceneColor(base: .hex(0x0D11_17FF))

  let panel: Panel
  /// From the last frame. The canvas is in pixels.
  private(set) var shown: (canvas: PixelRect, scale: Double, scroll: Double, selection: Region?)?
  /// In pixels, while it is over the picture.
  var pointer: Point?
  var gesture: Gesture?

  init(panel: Panel) {
    self.panel = panel
  }

  /// A canvas is shown whole, clear of the hints. A scene that reflows takes all of the room.
  func pageArea(in room: Rect) -> Rect {
    guard let canvas = panel.editor.document.size?.diagonal else { return room }
    let margins = Point(min(0.05 * room.size.width, 40), min(0.1 * room.size.height, 48))
    let size = canvas * ((room.size.diagonal - 2 * margins) / canvas).min()
    return Rect(origin: room.center - size / 2, size: Size(size))
  }

  /// Notes where the page is, for the pointer.
  func record(_ page: Composition, in area: Rect, scale: Double) {
    let selection = page.regions.first { $0.id.base is NodeID }
    shown = (area.pixels(scale: scale), scale, page.scroll, selection)
  }

  func surround(_ page: Composition, on frame: inout DisplayList) throws(ReliefError) {
    guard let (canvas, scale, _, _) = shown else { return }
    if panel.editor.document.size != nil {
      frame.background = desk
      let behind = ..<(frame.items.count - page.list.items.count)
      frame.items.replaceSubrange(behind, with: sheet(canvas.rect, color: page.list.background, scale: scale))
      frame.items += veil(around: canvas.rect, in: frame.size)
    }
    let marks = MarksView(
      canvas: canvas.rect.scaled(by: Point(repeating: 1 / scale)), label: label, isOnDark: panel.backdrop == .dark,
      selection: showsSelection ? shown?.selection?.corners.map { $0 / scale } : nil,
      guides: gesture?.snapped ?? [false, false])
    frame.items += try Page { marks }.compose(pose: .rest, pixels: frame.size, scale: scale).list.items
  }

  var showsSelection: Bool {
    gesture != nil || panel.showsLayers && (pointer != nil || !panel.editor.selection.isEmpty)
  }

  private var label: String? { panel.editor.document.size.map { "\($0.width.literal) × \($0.height.literal)" } }

  private var desk: RGBA {
    switch panel.backdrop {
    case .grid: RGBA(SIMD3(233, 234, 239) / 255)
    case .light: .white
    case .dark: Self.darkPage.color.rgba
    }
  }

  /// The canvas under the page.
  private func sheet(_ canvas: Rect, color: RGBA, scale: Double) -> [DisplayList.Item] {
    guard color.alpha < 1, panel.backdrop == .grid else { return [Self.fill(canvas, with: color.over(desk))] }
    var squares = Layer.checkerboard(covering: canvas.size.diagonal, scale: scale, under: color)
    squares.projection = Projection.identity.after(Matrix(translation: canvas.min))
    return [Self.fill(canvas, with: color.over(.white)), .layer(squares)]
  }

  /// Fades whatever runs off the canvas, and so will not be in an export.
  private func veil(around canvas: Rect, in window: PixelSize) -> [DisplayList.Item] {
    let end = window.diagonal
    return [
      Rect(min: .zero, max: [end.x, canvas.min.y]), Rect(min: [0, canvas.max.y], max: end),
      Rect(min: [0, canvas.min.y], max: [canvas.min.x, canvas.max.y]),
      Rect(min: [canvas.max.x, canvas.min.y], max: [end.x, canvas.max.y]),
    ].map { Self.fill($0, with: desk.faded(by: 0.85)) }
  }

  private static func fill(_ area: Rect, with color: RGBA) -> DisplayList.Item {
    let projection = Projection.identity.after(Matrix(translation: area.min))
    return .layer(Layer(.roundedRectangle(area.size, radii: .zero), paint: .color(color), projection: projection))
  }
}
