import ReliefUI
import ReliefWindow

struct SliderView: View {
  static let knob: Double = 16
  private static let readout: Double = 48

  let id: String
  let slider: Slider
  let width: Double
  let isFocused: Bool

  var body: some View {
    let track = width - Self.readout
    let value = slider.share(of: slider.value)
    let zero = slider.share(of: 0)
    let travel = track - Self.knob
    // The coloured part runs from zero, which is in the middle if the value can be negative.
    let start = zero == 0 ? 0 : Self.knob / 2 + min(value, zero) * travel
    HStack(spacing: 0) {
      ZStack(alignment: .leading) {
        Capsule().fill(Color(levels: [226, 227, 233]).shadow(.inner(color: .black.opacity(0.18), radius: 1, y: 1)))
          .frame(height: 5)
        Capsule().fill(Theme.accent)
          .frame(width: Self.knob / 2 + max(value, zero) * travel - start, height: 5)
          .padding(.leading, start)
        Circle().fill(Theme.raised(.white))
          .frame(width: Self.knob, height: Self.knob)
          .focusRing(isFocused, cornerRadius: Self.knob / 2)
          .padding(.leading, value * travel)
      }
      .frame(width: track, height: Theme.rowHeight)
      .region(Inspector.Target.control(id))
      Text(slider.text).frame(width: 200, alignment: .trailing)
        .frame(width: Self.readout, alignment: .trailing)
    }
  }
}
