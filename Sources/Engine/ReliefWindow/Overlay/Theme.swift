import ReliefUI

/// The look of Relief's own interface.
package enum Theme {
  package static let text: Color = Color(levels: [29, 29, 31])
  package static let quietText: Color = Color(levels: [110, 110, 118])
}

extension View {
  /// Puts the view on a card in the middle of the window, and dims what lies behind it.
  package func dialog() -> some View {
    let card = Color.white.shadow(.drop(color: .black.opacity(0.25), radius: 18, y: 10))
    return Color.black.opacity(0.28).overlay {
      foregroundStyle(Theme.text).background(card, in: RoundedRectangle(cornerRadius: 16))
    }
  }
}
