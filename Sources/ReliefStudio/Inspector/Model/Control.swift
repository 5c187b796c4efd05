import ReliefScene
import ReliefSystem

/// One row of the inspector: its value now, and how to change it. The rows are made afresh for every frame.
struct Control {
  enum Kind {
    case slider(Slider)
    case field(Field)
    case options(Options)
  }

  /// Stays the same from frame to frame, so that the focus can.
  let id: String
  let label: String?
  let kind: Kind
}

/// Rows that lie between two dividers.
struct ControlGroup {
  let title: String?
  let controls: [Control]
}

struct Slider {
  let value: Double
  let range: ClosedRange<Double>
  /// What an arrow key adds, and what a drag rounds to.
  let step: Double
  var unit: String = ""
  /// Gives the low end more of the track, for a value whose small amounts matter most.
  var favoursSmallValues: Bool = false
  let set: (Double) -> Void

  var text: String { value.fixed(step < 0.1 ? 2 : step < 1 ? 1 : 0) + unit }

  /// Where a value lies along the track, from 0 to 1.
  func share(of value: Double) -> Double {
    let share = ((value - range.lowerBound) / (range.upperBound - range.lowerBound)).clamped(to: 0...1)
    return favoursSmallValues ? share.squareRoot() : share
  }

  func drag(to share: Double) {
    let share = share.clamped(to: 0...1)
    choose(range.lowerBound + (favoursSmallValues ? share * share : share) * (range.upperBound - range.lowerBound))
  }

  func nudge(by steps: Double) {
    choose(value + steps * step)
  }

  private func choose(_ value: Double) {
    // Dividing last gives 0.3 rather than 0.30000000000000004, and adding zero does away with −0.
    set(((value / step).rounded() / (1 / step).rounded()).clamped(to: range) + 0)
  }
}

struct Field {
  let text: String
  /// Shown beside the text.
  var swatch: SceneFill?
  var note: String?
  /// Prose keeps its caret and takes line breaks. Other fields are usually typed over.
  var isProse: Bool = false
  let set: (String) throws(ReliefError) -> Void
}

/// Things to pick from, side by side.
struct Options {
  enum Style {
    /// One is chosen, and the arrow keys choose another.
    case segments
    case swatches([SceneFill])
    /// Each does something, so the arrow keys only move among them.
    case buttons
  }

  let style: Style
  let titles: [String]
  var selected: Int?
  var disabled: Set<Int> = []
  let pick: (Int) -> Void
}
