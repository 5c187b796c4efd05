import ReliefScene
import ReliefUI
import ReliefWindow

struct OptionsView: View {
  let id: String
  let options: Options
  /// The button that Enter would press, if the row has the focus.
  let focusedIndex: Int?

  var body: some View {
    switch options.style {
    case .segments:
      row(spacing: 0, segment).padding(2).frame(height: Theme.rowHeight)
        .background(Theme.sunken, in: Theme.corner).focusRing(focusedIndex != nil)
    case .swatches(let fills):
      row(spacing: 0) { swatch(fills[$0], isChosen: $0 == options.selected) }.frame(height: Theme.rowHeight)
        .background { if focusedIndex != nil { Capsule().fill(Theme.accent.opacity(0.2)).padding(-2) } }
    case .buttons:
      row(spacing: 8) { index in
        ButtonView(
          title: options.titles[index], isProminent: index == 0 && options.titles.count > 2,
          isEnabled: !options.disabled.contains(index)
        )
        .focusRing(focusedIndex.map { min($0, options.titles.count - 1) } == index)
      }
      .frame(height: Theme.rowHeight + 2)
    }
  }

  private func row(spacing: Double, _ cell: @escaping (Int) -> some View) -> some View {
    HStack(spacing: spacing) {
      ForEach(options.titles.indices) {
        cell($0).frame(maxWidth: .infinity, maxHeight: .infinity).region(Inspector.Target.control(id, index: $0))
      }
    }
  }

  private func segment(_ index: Int) -> some View {
    ZStack {
      if index == options.selected { RoundedRectangle(cornerRadius: 5).fill(Theme.raised(.white)) }
      Text(options.titles[index]).font(.system(size: 12, weight: .medium))
        .foregroundStyle(index == options.selected ? Theme.text : Theme.quietText)
    }
  }

  private func swatch(_ fill: SceneFill, isChosen: Bool) -> some View {
    SwatchView(fill: fill).frame(width: 16, height: 16).background {
      if isChosen {
        Circle().fill(Theme.accent).padding(-3)
        Circle().fill(.white).padding(-1.5)
      }
    }
  }
}

/// A fill, shown as a small round well.
struct SwatchView: View {
  let fill: SceneFill

  var body: some View {
    let rim = ShadowStyle.inner(color: .black.opacity(0.45), radius: 0.9, y: 0.4)
    switch fill {
    case .original:
      let colors: [Color] = [.red, .yellow, .green, .blue]
      Circle().fill(LinearGradient(colors: colors, startPoint: .topLeading, endPoint: .bottomTrailing).shadow(rim))
    case .color(let color) where color.color.rgba.alpha == 0:
      Circle().fill(Color.white.shadow(rim))
        .overlay { Capsule().fill(.red).frame(height: 1.5).padding(1).rotationEffect(.degrees(-45)) }
    default:
      Circle().fill(fill.style(at: .rest).shadow(rim))
    }
  }
}
