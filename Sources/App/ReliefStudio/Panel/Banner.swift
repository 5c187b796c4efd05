import ReliefExport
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
      controls.button(.banner.item(.accept), verb, action, help: "Or press Enter", style: .prominent).frame(
        minWidth: 104
      ).fixedSize()
    }
    .padding(EdgeInsets(top: 10, leading: 16, bottom: 10, trailing: 10))
    .background(
      Color.white.shadow(.drop(color: .black.opacity(0.25), radius: 8, y: 3)), in: RoundedRectangle(cornerRadius: 12)
    )
    .region(Hotspot(id: .banner))
    .padding(14)
  }
}

extension Exporter.Written {
  /// Those that put a script's element on a page.
  fileprivate var lines: String? { settings.chosenFormat.name == "js" ? details : nil }

  fileprivate var summary: String {
    let size = bytes?.asFileSize ?? ""
    // A file that was fitted to a budget tells its own size.
    let weight = details?.hasPrefix(size) == true || size.isEmpty ? "" : "  ·  " + size.replacing(" ", with: "\u{A0}")
    let details = lines == nil ? details : "Put it beside your web page, and paste the lines into that page's HTML."
    return "Exported \(OutputFolder.shortened(settings.file ?? "").printable)" + weight
      + (details.map { "\n" + $0 } ?? "")
  }
}

extension StudioState {
  var banner: Banner? {
    if let place = chooser?.place, place != .window {
      let text = place == .desktop ? "Waiting for the desktop's file chooser." : "The desktop's chooser gave no answer."
      return Banner(
        text: text, verb: "Choose here", action: .chooser(.chooseInWindow), refusal: ("Cancel", .chooser(.cancel)))
    }
    if let path = offeredPhoto {
      return Banner(
        text: "\(Files.name(of: path).abridged(to: 24)) is a photograph.", verb: "Use as the background",
        action: .useAsBackground(path), refusal: ("Use as artwork", .drop(path)))
    }
    if !written.isEmpty {
      let text = written.map(\.summary).joined(separator: "\n")
      guard let script = written.last(where: { $0.lines != nil }), let lines = script.lines else {
        return Banner(text: text, verb: "Open the folder", action: .showExportFolder, refusal: ("Close", .notNow))
      }
      // Left to itself it would be as wide as the page. Any shape gets the area of a square of 320 pixels.
      let width = (320 * (editor.canvas.x / editor.canvas.y).squareRoot()).fixed(0)
      let size = "\n<style>\(script.settings.tag ?? usualTag) { width: \(width)px; max-width: 100% }</style>"
      return Banner(text: text, verb: "Copy the lines", action: .copy(lines + size), refusal: ("Close", .notNow))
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
