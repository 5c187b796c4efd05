import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefText

/// Changing a text, and keeping it on the canvas and clear of the other layers.
extension Editor {
  /// The share of an exact canvas that a line may grow to once it has its first words.
  private static let widestShare: Double = 0.88

  mutating func setText(_ text: String) {
    let before = self
    node.text = text
    untrim()
    makeRoomForText(since: before)
  }

  mutating func setFont(_ font: SceneFont) throws(ReliefError) {
    let before = self
    if let family = font.family {
      _ = try Typesetter.layout("a", font: FontDescription(family: family), width: .infinity, alignment: 0)
      set(\.font.family, to: family)
    }
    if let weight = font.weight { set(\.font.weight, to: weight) }
    if let italic = font.italic { set(\.font.italic, to: italic) }
    if let tracking = font.tracking { set(\.font.tracking, to: tracking) }
    if let spacing = font.lineSpacing { set(\.font.lineSpacing, to: spacing) }
    makeRoomForText(since: before)
  }

  mutating func useFontFile(_ file: String) throws(ReliefError) {
    if node.firstText == nil {
      if let text = document.content.firstText { select(text) } else { try addText() }
    }
    try setFont(SceneFont(family: Files.absolute(file)))
  }

  /// Names a character of the selected text that no font has.
  var missingCharacter: ReliefError? { node.text.flatMap { textBlock($0, width: .infinity) }?.missingCharacter }

  /// The selected text as it is set, in a frame of this width.
  func textBlock(_ text: String, width: Double) -> TextBlock? {
    guard case .text(_, let alignment) = node.kind else { return nil }
    let font = style.font
    var description = FontDescription(family: font.family, size: font.size ?? SceneFont.defaultSize)
    description.weight = font.weight ?? description.weight
    description.isItalic = font.italic ?? false
    description.tracking = font.tracking ?? 0
    description.lineSpacing = font.lineSpacing ?? 0
    let share = alignment == .leading ? 0 : alignment == .center ? 0.5 : 1
    return try? Typesetter.layout(text, font: description, width: width + 1e-3, alignment: share)
  }

  private mutating func makeRoomForText(since before: Editor) {
    if document.layout.arrangement == .sideBySide && canArrange { return arrange(.sideBySide) }
    if node.text != nil && node.width == nil && (path.isEmpty || document.content.isComposition) {
      fitLine(from: before.roomy.selectionBounds)
    }
    if document.content.object != nil { fitObject() }
    if document.layout.canvas == .fit { recenter() }
    refit()
  }

  /// A line grows away from the layers beside it. It gets smaller rather than run into one or off an exact canvas,
  /// and returns to its size when there is room again.
  private mutating func fitLine(from old: Rect) {
    let isExact = document.layout.canvas == .exact
    // A text that was wrapped already goes on wrapping.
    guard !isExact || old.size.width <= canvas.x else { return }
    let sides = blockedSides(of: old)
    let away = sides.reduce(Point.zero, -)
    let edge = isExact ? (isNaming ? Self.usableShare : Self.widestShare) * canvas.x / 2 : .infinity
    let free = away.x == 0 ? 2 * (edge - abs(old.center.x)) : edge - away.x * old.center.x + old.size.width / 2
    let isHemmedIn = sides.isSuperset(of: [[-1, 0], [1, 0]])

    let size = style.font.size ?? SceneFont.defaultSize
    let full = node.fullSize ?? FullSize(fontSize: size, width: old.size.width)
    let room = max(isHemmedIn ? 0 : max(free, 0.2 * canvas.x), full.width)
    let fitting = max(room / roomy.selectionBounds.size.width, 0.2)
    // Sizes are rounded, so a line that comes back is not quite as wide as it was.
    let fitsWhole = fitting > 0.995 * full.fontSize / size
    scaleNode(at: path, by: fitsWhole ? full.fontSize / size : fitting)
    node.fullSize = fitsWhole || isNaming ? nil : full

    guard away != .zero else { return }
    let new = roomy.selectionBounds
    node.position += away * (away * (old.center - new.center) + (new.size.diagonal - old.size.diagonal) / 2)
  }

  /// The directions, each a step along one axis, in which another layer lies from the selected text.
  private func blockedSides(of text: Rect) -> Set<Point> {
    let others = roomy.frames { $0.isDrawn && !$0.isPlate && $0.id != selection }
    var sides: Set<Point> = []
    for other in others {
      // How far apart they are across and down, where 1 is edge to edge.
      let step = 2 * (other.center - text.center) / (other.size.diagonal + text.size.diagonal)
      if abs(step.x) > max(abs(step.y), 0.5) && abs(step.y) < 1 { sides.insert([step.x < 0 ? -1 : 1, 0]) }
      if abs(step.y) > max(abs(step.x), 0.5) && abs(step.x) < 1 { sides.insert([0, step.y < 0 ? -1 : 1]) }
    }
    return sides
  }
}
