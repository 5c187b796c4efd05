import ReliefGraphics
import ReliefSystem
import ReliefUI

/// The part of a control that takes input. Controls are views, and each leaves its hotspots among the regions of the
/// layout, so what can be clicked is always just what was drawn.
struct Hotspot: Hashable {
  enum Action {
    case press(() -> Void)
    /// Called from the press on, each time on the document as it was before the press.
    case drag((Drag) -> Void)
    case type(Field)
    case scroll((_ points: Double) -> Void)
    /// Shields whatever is drawn beneath it.
    case none
  }

  /// As "row" or "row.item". It stays the same from frame to frame, so that the focus can.
  let id: String
  /// Shown on hover. The keyboard goes only to hotspots that have it.
  var help: String?
  var action: Action = .none
  /// Whether the keyboard comes to this item of its row first.
  var isCurrent: Bool = false
  /// What the left and right keys do, if not move along the row.
  var nudge: ((_ steps: Int) -> Void)?

  var row: Substring { id.prefix { $0 != "." } }
  var field: Field? { if case .type(let field) = action { field } else { nil } }

  static func == (a: Hotspot, b: Hotspot) -> Bool { a.id == b.id }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

struct Drag {
  /// The hotspot's frame at the press.
  let frame: Rect
  let start: Point
  let point: Point

  /// Where the pointer is, from 0 to 1 across the frame less a margin.
  func share(inset: Double = 0) -> Point {
    ((point - frame.min - inset) / (frame.size.diagonal - 2 * inset)).clamped(lowerBound: .zero, upperBound: .one)
  }
}

struct Field {
  enum Kind {
    /// Takes effect when the typing ends, since half of a number is another number.
    case number
    case line
    /// Takes line breaks, and a click places the caret.
    case prose
  }

  let text: String
  var kind: Kind = .line
  var placeholder: String = ""
  /// Shown quietly at its end.
  var mark: String = ""
  /// What Enter does after the typing.
  var submit: (() -> Void)?
  let set: (String) throws(ReliefError) -> Void
}
