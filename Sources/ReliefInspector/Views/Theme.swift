import ReliefUI

/// The look of Relief's own controls, which are cut into and raised from the page like everything else it draws.
package enum Theme {
  package static let text: Color = Color(levels: [29, 29, 31])
  package static let quietText: Color = Color(levels: [110, 110, 118])
  package static let accent: Color = .blue
  package static let fontSize: Double = 12.5
  package static let font: Font = .system(size: fontSize)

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
package struct ButtonView: View {
  private let title: String
  private let isProminent: Bool
  private let isEnabled: Bool

  package init(_ title: String, isProminent: Bool = false, isEnabled: Bool = true) {
    self.title = title
    self.isProminent = isProminent
    self.isEnabled = isEnabled
  }

  package var body: some View {
    Text(title)
      .font(Theme.font.weight(.medium))
      .foregroundStyle(isProminent ? .white : Theme.text.opacity(isEnabled ? 1 : 0.3))
      .frame(maxWidth: .infinity, maxHeight: .infinity)
      .background(isProminent ? Theme.raised(Theme.accent.gradient) : Theme.raised(.white), in: Theme.corner)
  }
}
