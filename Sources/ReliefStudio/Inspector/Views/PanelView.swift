import ReliefUI
import ReliefWindow

extension Inspector {
  /// The panel, `Inspector.width` wide and as high as it is offered.
  var view: some View { PanelView(inspector: self) }
}

/// A header and the export buttons, which stay, and between them the rows, which scroll.
private struct PanelView: View {
  let inspector: Inspector

  var body: some View {
    // The rows are laid out behind an empty opening, so that the header and the footer cover what scrolls past it.
    VStack(spacing: 0) {
      Color.clear.frame(height: Self.headerHeight)
      Color.clear.region(Inspector.Target.opening).background(alignment: .top) { rows }
        .overlay(alignment: .topTrailing) {
          if let bar = inspector.scrollbar {
            Capsule().fill(.black.opacity(0.25)).padding(4).frame(width: 12, height: bar.length).padding(.top, bar.top)
          }
        }
      footer
    }
    .overlay(alignment: .top) { header }
    .frame(width: Inspector.width)
    .background(Color.white.shadow(.drop(color: .black.opacity(0.16), radius: 7)))
    .font(Theme.font)
    .foregroundStyle(Theme.text)
  }

  private static let headerHeight: Double = 50

  private var header: some View {
    HStack {
      Text("Inspector").font(.system(size: 15, weight: .semibold))
      Spacer()
      control(inspector.history, width: 124)
    }
    .padding(.horizontal, Theme.margin)
    .frame(height: Self.headerHeight)
    .background(.white)
  }

  private var rows: some View {
    VStack(spacing: 0) {
      ForEach(inspector.groups) {
        ShadowComponent(direction: .downward, height: 7).opacity(0.45)
        group($0).padding(.top, 4).padding(.bottom, 10)
      }
    }
    .region(Inspector.Target.body)
    .padding(.top, -inspector.scroll)
    .frame(minHeight: 0, maxHeight: .infinity, alignment: .top)
  }

  private var footer: some View {
    VStack(spacing: 0) {
      ShadowComponent(direction: .upward, height: 7).opacity(0.45)
      group(inspector.exports).padding(.top, 10).padding(.bottom, 16)
    }
    .background(.white)
  }

  private func group(_ group: ControlGroup) -> some View {
    VStack(alignment: .leading, spacing: 5) {
      if let title = group.title { Text(title).fontWeight(.semibold).padding(.vertical, 1) }
      ForEach(group.controls, content: row)
    }
    .padding(.horizontal, Theme.margin)
  }

  @ViewBuilder
  private func row(_ row: Control) -> some View {
    let width = Inspector.width - 2 * Theme.margin
    if let label = row.label {
      HStack(alignment: .top, spacing: 0) {
        Text(label).foregroundStyle(Theme.quietText).frame(
          width: Theme.labelWidth, height: Theme.rowHeight, alignment: .leading)
        control(row, width: width - Theme.labelWidth)
      }
    } else {
      control(row, width: width).padding(.top, 5)
    }
  }

  @ViewBuilder
  private func control(_ control: Control, width: Double) -> some View {
    let hasFocus = inspector.focus?.id == control.id
    let isMarked = hasFocus && inspector.showsFocus
    switch control.kind {
    case .slider(let slider):
      SliderView(id: control.id, slider: slider, width: width, isFocused: isMarked)
    case .field(let field):
      FieldView(
        id: control.id, field: field, width: width, entry: hasFocus ? inspector.entry : nil, isFocused: isMarked)
    case .options(let options):
      OptionsView(id: control.id, options: options, focusedIndex: isMarked ? inspector.focus?.index : nil).frame(
        width: width)
    }
  }
}
