import ReliefGraphics
import ReliefInput
import ReliefUI

/// Everything that the window lays over the scene, and that a screenshot leaves out.
struct OverlayView: View {
  let size: Size
  /// The part that the stage's controls leave.
  let workspace: Rect
  /// The colour behind the hints.
  let background: RGBA
  let hints: [Hint]
  let notices: [Notices.Notice]
  let help: HelpView?

  private var width: Double { workspace.size.width }

  var body: some View {
    Color.clear.frame(width: width, height: workspace.max.y).overlay(alignment: .bottom) { messages }
      .padding(.leading, workspace.min.x)
      .frame(width: size.width, height: size.height, alignment: .topLeading)
      .overlay { if let help { help } }
  }

  private var messages: some View {
    VStack(spacing: 8) {
      if width >= 160 { ForEach(notices, content: banner) }
      if width >= 240 && size.height >= 160 && !hints.isEmpty { hintLine }
    }
    .padding(.horizontal, 16)
    .padding(.bottom, 7)
  }

  /// A narrow window drops them from the front.
  private var fittingHints: ArraySlice<Hint> {
    let widths = hints.map { 6.4 * Double($0.text.count + ($0.key?.count ?? 0)) + 24 }
    return hints[(hints.indices.first { widths[$0...].reduce(0, +) < width - 20 } ?? hints.count - 1)...]
  }

  private var hintLine: some View {
    let isDark = (background.rgb * [0.3, 0.6, 0.1]).sum() < 0.55
    let ink = Color(white: isDark ? 1 : 0)
    return HStack(spacing: 20) {
      ForEach(fittingHints) { hint in
        let label = HStack(spacing: 5) {
          Text(hint.text).foregroundStyle(ink.opacity(0.62))
          if let key = hint.key { Text(key).foregroundStyle(ink.opacity(0.4)) }
        }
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
