import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// A number that can be typed, nudged and dragged.
struct Number {
  let of: Binding<Double>
  /// What a slider covers.
  let range: ClosedRange<Double>
  /// What may be typed, where that is more.
  var limits: ClosedRange<Double>?
  /// What an arrow key adds, and what a drag rounds to.
  var step: Double = 1
  var unit: String = ""
  /// Gives the values near zero more of the track.
  var favoursSmallValues: Bool = false

  var value: Double { of.value }

  var field: Field {
    let digits = step < 0.1 ? 100.0 : value.magnitude < 100 ? 10 : 1
    return Field(text: ((value * digits).rounded() / digits + 0).literal + unit, kind: .number, set: parse)
  }

  /// Where a value lies along the track, from 0 to 1.
  func share(of value: Double) -> Double {
    let start = warped(range.lowerBound)
    return ((warped(value) - start) / (warped(range.upperBound) - start)).clamped(to: 0...1)
  }

  func drag(to share: Double) -> Action {
    let place = warped(range.lowerBound) * (1 - share) + warped(range.upperBound) * share
    return choose(favoursSmallValues ? place * place.magnitude : place)
  }

  func nudge(by steps: Int) -> Action {
    choose(value + Double(steps) * step)
  }

  private func warped(_ value: Double) -> Double {
    favoursSmallValues ? Double(signOf: value, magnitudeOf: value.magnitude.squareRoot()) : value
  }

  private func choose(_ value: Double) -> Action {
    // Dividing last gives 0.3 rather than 0.30000000000000004, and adding zero does away with −0.
    let steps = (value / step).rounded()
    return of.set((step < 1 ? steps / (1 / step).rounded() : steps * step).clamped(to: limits ?? range) + 0)
  }

  private func parse(_ text: String) throws(ReliefError) -> Action {
    let allowed = limits ?? range
    let typed = text.hasSuffix(unit) ? text.dropLast(unit.count) : text[...]
    // A comma is a decimal mark, unless three digits follow it.
    let parts = typed.filter { !$0.isWhitespace }.split(separator: ",", omittingEmptySubsequences: false)
    let plain = parts.joined(separator: parts.last?.count == 3 && parts.first != "0" ? "" : ".")
    guard let number = Double(plain), allowed.contains(number) else {
      throw ReliefError(
        "\(text.quotedBriefly) cannot go here",
        fix: "Type a number from \(allowed.lowerBound.literal) to \(allowed.upperBound.literal).")
    }
    return of.set(number + 0)
  }
}

extension Number {
  init(percentOf share: Binding<Double>) {
    self.init(of: share.map({ 100 * $0 }, back: { $0 / 100 }), range: 0...100, unit: "%")
  }
}

extension ControlState {
  private static let knob: Double = 16
  private static let readout: Double = 52

  /// Two numbers side by side: one across and one down, marked with these letters.
  func pair(
    _ id: ControlID, _ marks: String, _ point: Binding<Point>, range: ClosedRange<Double>, step: Double = 1,
    help: (String, String)
  ) -> some View {
    func half(_ id: ControlID, _ value: Binding<Double>, mark: Substring, help: String) -> some View {
      let number = Number(of: value, range: range, step: step)
      var marked = number.field
      marked.mark = String(mark)
      return field(id, marked, help: help, width: (Theme.controlWidth - 8) / 2, nudge: number.nudge)
    }
    return HStack(alignment: .top, spacing: 8) {
      half(id[.x], point.x, mark: marks.prefix(1), help: help.0)
      half(id[.y], point.y, mark: marks.suffix(1), help: help.1)
    }
  }

  /// A whole row: the label, the track and the number.
  func slider(_ id: ControlID, _ label: String, _ number: Number, help: String) -> some View {
    let track = Theme.controlWidth - Self.readout - 8
    let travel = track - Self.knob
    let value = number.share(of: number.value)
    let zero = number.share(of: 0)
    // The coloured part runs from zero, which is in the middle if the value can be negative.
    let start = zero == 0 ? 0 : Self.knob / 2 + min(value, zero) * travel
    let drag = Hotspot.Behavior.drag { drag, _ in number.drag(to: drag.share(inset: Self.knob / 2).x) }
    return HStack(alignment: .top, spacing: 8) {
      ZStack(alignment: .leading) {
        Capsule().fill(Color(levels: [226, 227, 233]).shadow(.inner(color: .black.opacity(0.18), radius: 1, y: 1)))
          .frame(height: 5)
        Capsule().fill(Theme.accent)
          .frame(width: Self.knob / 2 + max(value, zero) * travel - start, height: 5)
          .padding(.leading, start)
        Circle().fill(Theme.raised(.white)).frame(width: Self.knob, height: Self.knob).padding(.leading, value * travel)
      }
      .frame(width: track, height: Theme.rowHeight)
      .region(Hotspot(id: id.item(.track), help: help, behavior: drag))
      field(id, number.field, help: help, width: Self.readout, nudge: number.nudge)
    }
    .labeled(label)
  }
}
