import ReliefExport
import ReliefSystem
import ReliefUI
import ReliefWindow

typealias IconSampler = Surveyor<Result<[IconSample], ReliefError>>

/// Some of the icons that an export would write, on light and on dark.
struct IconPreview: View {
  let samples: [IconSample]

  var body: some View {
    VStack(spacing: 4) {
      ForEach([Theme.hovered, Theme.text]) { ground in
        row { sample in
          Image(sample.figure).resizable().frame(width: sample.side, height: sample.side)
            .clipShape(RoundedRectangle(cornerRadius: sample.cornerRadius * sample.side))
        }
        .foregroundStyle(.original).frame(height: 84).background(ground, in: Theme.corner)
      }
      row { Text($0.title).fixedSize() }.font(Theme.smallFont).foregroundStyle(Theme.quietText)
    }
    .padding(.top, 6)
  }

  private func row(_ cell: @escaping (IconSample) -> some View) -> some View {
    HStack(spacing: 10) { ForEach(samples) { cell($0).frame(width: $0.side) } }.frame(width: Theme.contentWidth)
  }
}

extension StudioState {
  var showsIcons: Bool { isPanelOpen && tab == .export && exportFormat.kind == .icon }

  /// Nil until the scene as it now is has been drawn.
  var iconSamples: Result<[IconSample], ReliefError>? { iconFinding?.value(for: exportedScene) }
}
