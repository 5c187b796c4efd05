import ReliefInput
import ReliefUI
import ReliefWindow

/// Asks what to do with unsaved work.
struct QuitQuestion: View {
  enum Answer {
    case save, discard, cancel
  }

  static let keys: [Keystroke.Key: Answer] = [
    .enter: .save, .character("q"): .save, .character("d"): .discard, .escape: .cancel,
  ]

  var body: some View {
    VStack(alignment: .leading, spacing: 8) {
      Text("Save your tuning?").font(.system(size: 17, weight: .semibold))
      Text("It goes into a new scene file beside your screenshots. Nothing that you opened is changed.")
        .font(.system(size: 13)).foregroundStyle(Theme.quietText)
      HStack(spacing: 10) {
        ButtonView(title: "Discard (D)").region(Answer.discard)
        ButtonView(title: "Cancel (Esc)").region(Answer.cancel)
        ButtonView(title: "Save (Enter)", isProminent: true).region(Answer.save)
      }
      .frame(height: 30)
      .padding(.top, 12)
    }
    .padding(24)
    .frame(maxWidth: 400)
    .dialog()
  }
}
