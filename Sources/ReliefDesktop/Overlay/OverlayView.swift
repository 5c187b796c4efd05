import ReliefGraphics
import ReliefInspector
import ReliefUI

/// Everything that the window lays over the scene, and that a screenshot leaves out.
struct OverlayView: View {
  let size: Size
  /// The colour behind the hint.
  let ground: RGBA
  let hint: [String]
  let notices: [Notices.Notice]
  let dialog: Dialog?
  let status: String
  let hasStudio: Bool
  let inspector: Inspector?

  var body: some View {
    HStack(spacing: 0) {
      Color.clear.overlay(alignment: .bottom) { messages }
      if let inspector { inspector.view }
    }
    .frame(width: size.width, height: size.height, alignment: .topTrailing)
    .overlay {
      if let dialog {
        Color.black.opacity(0.28)
        DialogView(dialog: dialog, status: status, hasStudio: hasStudio, room: size)
      }
    }
  }

  private var width: Double { size.width - (inspector == nil ? 0 : Inspector.width) }

  private var messages: some View {
    VStack(spacing: 8) {
      if width >= 160 { ForEach(notices, content: banner) }
      if width >= 240 && size.height >= 160 { hintLine }
    }
    .padding(.horizontal, 16)
    .padding(.bottom, 7)
  }

  private var hintLine: some View {
    let isDark = (ground.rgb * [0.3, 0.6, 0.1]).sum() < 0.55
    // A narrow window keeps the way to the help, which has all the rest.
    let shown = hint.suffix(max(Int(width / 110), 1))
    return Text(shown.joined(separator: "   ·   "))
      .font(.system(size: 12))
      .foregroundStyle(Color(white: isDark ? 1 : 0, opacity: 0.48))
      .padding(.horizontal, 12)
      .padding(.vertical, 4)
      .background(Color(ground), in: Capsule())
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
