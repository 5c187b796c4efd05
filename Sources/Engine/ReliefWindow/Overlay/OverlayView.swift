import ReliefGraphics
import ReliefInput
import ReliefUI

/// Everything that the window lays over the scene, and that a screenshot leaves out.
struct OverlayView: View {
  let size: Size
  /// Of the part that the stage's controls leave.
  let width: Double
  /// The colour behind the hints.
  let background: RGBA
  let hints: [Hint]
  let notices: [Notices.Notice]
  let help: HelpView?

  var body: some View {
    Color.clear.frame(width: width, height: size.height).overlay(alignment: .bottom) { messages }
      .frame(width: size.width, height: size.height, alignment: .bottomLeading)
      .overlay { if let help { help } }
  }

  private var messages: some View {
    VStack(spacing: 8) {
      if width >= 160 { ForEach(notices, content: banner) }
      if width >= 240 && size.height >= 160 { hintLine }
    }
    .padding(.horizontal, 16)
    .padding(.bottom, 7)
  }

  /// A narrow window drops them from the front.
  private var fittingHints: ArraySlice<Hint> {
    let widths = hints.map { 6.4 * Double($0.text.count + ($0.key?.count ?? 0)) + ($0.isProminent ? 40 : 24) }
    return hints[(hints.indices.first { widths[$0...].reduce(0, +) < width - 20 } ?? hints.count - 1)...]
  }

  private var hintLine: some View {
    let isDark = (background.rgb * [0.3, 0.6, 0.1]).sum() < 0.55
    let ink = Color(white: isDark ? 1 : 0)
    let link = Color(levels: isDark ? [110, 175, 255] : [0, 104, 218])
    return HStack(spacing: 20) {
      ForEach(fittingHints) { hint in
        let label = HStack(spacing: 5) {
          Text(hint.text).fontWeight(hint.isProminent ? .semibold : .regular)
            .foregroundStyle(hint.isProminent ? link : ink.opacity(0.62))
          if let key = hint.key { Text(key).foregroundStyle(hint.isProminent ? link.opacity(0.7) : ink.opacity(0.4)) }
        }
        .padding(.horizontal, hint.isProminent ? 6 : 0)
        .background { if hint.isProminent { Capsule().fill(link.opacity(0.13)).padding(-4.5) } }
        if let command = hint.command { label.padding(6).region(command).padding(-6) } else { label }
      }
    }
    .fixedSize()
    .font(.system(size: 12))
    .padding(.horizontal, 12)
    .padding(.vertical, 4)
    .background(Color(background), in: Capsule())
  }

  private func banner(_ notice: Notices.Notice) -> some View {
    let color = notice.isTrouble ? Color(levels: [176, 36, 30]) : Color(levels: [44, 44, 48])
    return Text(notice.text.prefix(600))
      .font(.system(size: 13, weight: .medium))
      .foregroundStyle(.white)
      .padding(.horizontal, 16)
      .padding(.vertical, 9)
      .background(
        color.shadow(.drop(color: .black.opacity(0.22), radius: 6, y: 3)), in: RoundedRectangle(cornerRadius: 12)
      )
      .frame(maxWidth: 720)
  }
}
