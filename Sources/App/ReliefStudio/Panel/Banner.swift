import ReliefSystem
import ReliefUI
import ReliefWindow

/// An offer at the top of the picture, which stops nothing. Enter takes it.
struct Banner {
  let text: String
  let verb: String
  let action: Action
  var refusal: (title: String, action: Action) = ("Not now", .notNow)

  func view(_ controls: ControlState) -> some View {
    HStack(spacing: 8) {
      Text(text).padding(.trailing, 6)
      controls.button(.banner.item(.cancel), refusal.title, refusal.action, help: "Takes this away", style: .quiet)
      controls.button(.banner.item(.accept), verb, action, help: "Or press Enter", style: .prominent).frame(width: 104)
    }
    .padding(EdgeInsets(top: 10, leading: 16, bottom: 10, trailing: 10))
    .background(
      Color.white.shadow(.drop(color: .black.opacity(0.25), radius: 8, y: 3)), in: RoundedRectangle(cornerRadius: 12)
    )
    .region(Hotspot(id: .banner))
    .padding(14)
  }
}

extension StudioState {
  var banner: Banner? {
    if let place = chooser?.place, place != .window {
      let text = place == .desktop ? "Waiting for the desktop's file chooser." : "The desktop's chooser gave no answer."
      return Banner(
        text: text, verb: "Choose here", action: .chooser(.chooseInWindow), refusal: ("Cancel", .chooser(.cancel)))
    }
    if let copy = offeredCopy {
      let text = "Your unsaved work on \(copy.name.abridged(to: 30)) was kept."
      return Banner(text: text, verb: "Restore", action: .restore(copy))
    }
    guard current.offersRelinking, let file = editor.missingFiles.first(where: { editor.document.files.contains($0) })
    else { return nil }
    let text = "\(Files.name(of: file).abridged(to: 30)) is no longer where it was."
    return Banner(text: text, verb: "Find it…", action: .choose(.moved(file)))
  }
}
