import ReliefGraphics
import ReliefSystem

/// The part of a control that takes input. Controls are views, and each leaves its hotspots among the regions of the
/// layout, so what can be clicked is always just what was drawn.
struct Hotspot: Hashable {
  enum Behavior {
    case press(Action)
    /// The same, for one of a row of choices. The left and right keys pick its neighbours.
    case pick(Action)
    /// Opens or closes the control's picker.
    case expand
    /// Asked from the press on. Each action is previewed in place of the one before it.
    case drag(Drag.Update)
    case type(Field)
    /// It can move by so many points. A part that it `shows` is brought into view whenever that changes.
    case scroll(limit: Double, shows: ClosedRange<Double>? = nil)
    /// Shields whatever is drawn beneath it.
    case none
  }

  let id: ControlID
  /// Shown on hover. The keyboard goes only to hotspots that have it.
  var help: String?
  var behavior: Behavior = .none
  /// Whether the keyboard comes to this item of its row first.
  var isCurrent: Bool = false
  /// What the left and right keys do, if not move along the row.
  var nudge: ((_ steps: Int) -> Action)?

  var field: Field? { if case .type(let field) = behavior { field } else { nil } }

  static func == (a: Hotspot, b: Hotspot) -> Bool { a.id == b.id }
  func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

struct Drag {
  typealias Update = (Drag, inout ControlState) -> Action?

  /// The hotspot's frame at the press.
  let frame: Rect
  let start: Point
  var point: Point
  /// Whether it has strayed further than a click may.
  var hasMoved: Bool = false
  let update: Update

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
  var submit: Action?
  let set: (String) throws(ReliefError) -> Action
}
