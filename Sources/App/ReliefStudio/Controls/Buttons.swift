import ReliefSystem
import ReliefUI
import ReliefWindow

/// One of several things to pick from.
struct Choice<Value: Equatable> {
  let value: Value
  let title: String
  let help: String

  init(_ value: Value, _ title: String, _ help: String) {
    self.value = value
    self.title = title
    self.help = help
  }
}

extension Controls {
  enum ButtonStyle {
    case plain, prominent
    /// Only a label until it is hovered.
    case quiet
  }

  func isHovered(_ id: String) -> Bool { hover?.id == id }
  func isMarked(_ id: String) -> Bool { showsFocus && focus == id }

  /// As wide as it is offered, unless it is quiet.
  func button(
    _ id: String, _ title: String, help: String, style: ButtonStyle = .plain, isEnabled: Bool = true,
    height: Double = 28, action: @escaping () -> Void
  ) -> some View {
    let isLit = isHovered(id) && isEnabled
    return Text(title).font(Theme.font.weight(.medium)).fixedSize()
      .foregroundStyle(style == .prominent ? .white : Theme.text.opacity(isEnabled ? 1 : 0.3))
      .padding(.horizontal, 7)
      .frame(maxWidth: style == .quiet ? nil : .infinity)
      .frame(height: height)
      .background {
        switch style {
        case .plain: Theme.corner.fill(Theme.raised(isLit ? Color(levels: [246, 247, 250]) : .white))
        case .prominent: Theme.corner.fill(Theme.raised((isLit ? Color(levels: [0, 108, 235]) : .blue).gradient))
        case .quiet: if isLit { Theme.corner.fill(Theme.hovered) }
        }
      }
      .ring(isMarked(id))
      .region(Hotspot(id: id, help: help, action: .press(isEnabled ? action : {})))
  }

  /// The hotspot of one choice in a row. The left and right keys pick its neighbours.
  func hotspot<Value>(
    _ id: String, _ choice: Choice<Value>, among all: [Choice<Value>], current: Value?, pick: @escaping (Value) -> Void
  ) -> Hotspot {
    func name(_ choice: Choice<Value>) -> String { "\(id).\(choice.title.lowercased())" }
    return Hotspot(
      id: name(choice), help: choice.help, action: .press { pick(choice.value) }, isCurrent: choice.value == current
    ) { [unowned self] steps in
      let index = all.firstIndex { $0.value == current }.map { $0 + steps.signum() } ?? 0
      let next = all[index.clamped(to: 0...all.count - 1)]
      focus = name(next)
      pick(next.value)
    }
  }

  func segments<Value>(
    _ id: String, _ choices: [Choice<Value>], current: Value?, height: Double = Theme.rowHeight,
    pick: @escaping (Value) -> Void
  ) -> some View {
    HStack(spacing: 0) {
      ForEach(choices) { [self] choice in
        let spot = hotspot(id, choice, among: choices, current: current, pick: pick)
        Text(choice.title).font(.system(size: 12, weight: .medium)).fixedSize()
          .foregroundStyle(spot.isCurrent || isHovered(spot.id) ? Theme.text : Theme.quietText)
          .frame(maxWidth: .infinity, maxHeight: .infinity)
          .background { if spot.isCurrent { RoundedRectangle(cornerRadius: 5).fill(Theme.raised(.white)) } }
          .region(spot)
      }
    }
    .padding(2)
    .frame(height: height)
    .background(Theme.sunken, in: Theme.corner)
    .ring(showsFocus && self[focus]?.hotspot.row == id[...])
  }

  /// A line of a list, which is tinted while it is hovered or current.
  func listRow(_ hotspot: Hotspot, height: Double = Theme.rowHeight, @ViewBuilder content: () -> some View)
    -> some View
  {
    HStack(spacing: 8, content: content)
      .padding(.horizontal, 8)
      .frame(minWidth: 0, maxWidth: .infinity, alignment: .leading)
      .frame(height: height)
      .background {
        if hotspot.isCurrent {
          Theme.corner.fill(Color(levels: isMarked(hotspot.id) ? [196, 220, 255] : [222, 236, 255]))
        } else if isHovered(hotspot.id) || isMarked(hotspot.id) {
          Theme.corner.fill(Theme.hovered)
        }
      }
      .region(hotspot)
  }
}
