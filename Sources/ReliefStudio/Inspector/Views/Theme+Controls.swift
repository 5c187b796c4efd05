import ReliefUI
import ReliefWindow

/// Controls are cut into and raised from the page, like everything else that Relief draws.
extension Theme {
  static let accent: Color = .blue
  static let fontSize: Double = 12.5
  static let font: Font = .system(size: fontSize)

  static let rowHeight: Double = 24
  static let margin: Double = 18
  static let labelWidth: Double = 84
  static let corner: RoundedRectangle = RoundedRectangle(cornerRadius: 7)

  static let sunken: AnyShapeStyle = Color(levels: [241, 242, 246]).shadow(
    .inner(color: .black.opacity(0.2), radius: 1.3, y: 1))

  static func raised(_ style: some ShapeStyle) -> AnyShapeStyle {
    style.shadow(.drop(color: .black.opacity(0.32), radius: 0.6)).shadow(
      .drop(color: .black.opacity(0.16), radius: 1.4, y: 1))
  }
}

extension View {
  /// Marks the control that the keyboard would change.
  func focusRing(_ isShown: Bool, cornerRadius: Double = 7) -> some View {
    background {
      if isShown { RoundedRectangle(cornerRadius: cornerRadius + 2.5).fill(Theme.accent.opacity(0.45)).padding(-2.5) }
    }
  }
}

/// A label on a raised plate.
struct ButtonView: View {
  let title: String
  var isProminent: Bool = false
  var isEnabled: Bool = true

  var body: some View {
    Text(title)
      .font(Theme.font.weight(.medium))
      .foregroundStyle(isProminent ? .white : Theme.text.opacity(isEnabled ? 1 : 0.3))
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(isProminent ? Theme.raised(Theme.accent.gradient) : Theme.raised(.white), in: Theme.corner)
  }
}
