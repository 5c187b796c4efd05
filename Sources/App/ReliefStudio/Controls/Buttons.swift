import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// One of several things to pick from.
struct Choice<Value: Hashable> {
  let value: Value
  let title: String
  let help: String

  init(_ value: Value, _ title: String, _ help: String) {
    self.value = value
    self.title = title
    self.help = help
  }
}

extension ControlState {
  enum ButtonStyle {
    case plain, prominent
    /// Only a label until it is hovered.
    case quiet
  }

  /// As wide as it is offered, unless it is quiet. With no action it is dimmed.
  func button(
    _ id: ControlID, _ title: String, note: String? = nil, _ action: Action?, help: String, style: ButtonStyle = .plain,
    height: Double = 28
  ) -> some View {
    let isLit = hover == id && action != nil
    return label(title, size: note == nil ? max(Theme.fontSize, 0.37 * height) : 14, note: note)
      .foregroundStyle(style == .prominent ? .white : Theme.text.opacity(action == nil ? 0.3 : 1))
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
      .focusRing(isMarked(id))
      .region(Hotspot(id: id, help: help, behavior: action.map { .press($0) } ?? .none))
  }

  func segments<Value>(
    _ id: ControlID, _ choices: [Choice<Value>], current: Value?, height: Double = Theme.rowHeight,
    pick: @escaping (Value) -> Action
  ) -> some View {
    HStack(spacing: 0) {
      ForEach(choices) { choice in
        let spot = Hotspot(id, choice, current: current, pick: pick)
        Text(choice.title).font(.system(size: 12, weight: .medium)).fixedSize()
          .foregroundStyle(spot.isCurrent || hover == spot.id ? Theme.text : Theme.quietText)
          .frame(maxWidth: .infinity, maxHeight: .infinity)
          .background { if spot.isCurrent { RoundedRectangle(cornerRadius: 5).fill(Theme.raised(.white)) } }
          .region(spot)
      }
    }
    .padding(2)
    .frame(height: height)
    .background(Theme.sunken, in: Theme.corner)
    .focusRing(showsFocus && focus?.row == id)
  }

  /// A whole row, with its label.
  func segments<Value>(_ id: ControlID, _ label: String, _ choices: [Choice<Value>], _ current: Binding<Value>)
    -> some View
  {
    segments(id, choices, current: current.value, pick: current.set).labeled(label)
  }

  /// One of more choices than a row of segments has room for.
  func chip(_ hotspot: Hotspot, _ title: String, note: String? = nil) -> some View {
    let color = hotspot.isCurrent ? Theme.accent : hover == hotspot.id ? Theme.hovered : .white
    return label(title, size: Theme.fontSize, note: note)
      .foregroundStyle(hotspot.isCurrent ? .white : Theme.text)
      .frame(width: (Theme.contentWidth - 18) / 4, height: note == nil ? 28 : 38)
      .background(Theme.raised(color), in: Theme.corner)
      .focusRing(isMarked(hotspot.id))
      .region(hotspot)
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
          Theme.corner.fill(Color(levels: [222, 236, 255]))
        } else if hover == hotspot.id || isMarked(hotspot.id) {
          Theme.corner.fill(Theme.hovered)
        }
      }
      .ring(isMarked(hotspot.id), width: 2, color: Theme.text)
      .region(hotspot)
  }

  /// A picture with a caption, as one of a grid of choices.
  func tile(_ hotspot: Hotspot, _ title: String, picture: Image?, size: Size) -> some View {
    VStack(spacing: 4) {
      Theme.corner.fill(Theme.raised(Theme.hovered))
        .overlay { picture?.resizable().foregroundStyle(.original) }
        .frame(width: size.width, height: size.height)
        .ring(hotspot.isCurrent || hover == hotspot.id, color: Theme.accent.opacity(hotspot.isCurrent ? 1 : 0.35))
        .ring(isMarked(hotspot.id), width: 4.5, color: Theme.text)
      Text(title).font(Theme.smallFont.weight(hotspot.isCurrent ? .semibold : .regular)).fixedSize()
        .foregroundStyle(hotspot.isCurrent ? Theme.accent : Theme.quietText)
    }
    .frame(width: size.width)
    .region(hotspot)
  }

  private func label(_ title: String, size: Double, note: String?) -> some View {
    VStack(spacing: 1) {
      Text(title).font(.system(size: size, weight: .medium))
      if let note { Text(note).font(.system(size: 0.76 * size)).opacity(0.8) }
    }
    .fixedSize()
  }
}

extension Hotspot {
  /// One choice of a row.
  init<Value>(_ row: ControlID, _ choice: Choice<Value>, current: Value?, pick: (Value) -> Action) {
    self.init(id: row.item(choice.value), help: choice.help, behavior: .pick(pick(choice.value)))
    isCurrent = choice.value == current
  }
}
