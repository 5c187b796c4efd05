import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

struct ExportTab: View {
  let panel: Panel

  private var controls: Controls { panel.controls }
  private var choices: ExportChoices { panel.choices }

  var body: some View {
    PanelSection {
      controls.segments("kind", Self.kinds, current: choices.kind, height: 30) { kind in
        panel.choices.kind = kind
        panel.choices.previewStart = kind == .loop ? Time.now : nil
      }
      .padding(.top, 2)
      Note(text: Self.kinds.first { $0.value == choices.kind }?.help ?? "").padding(.vertical, 3)
      if formats.count > 1 {
        controls.segments("format", formats, current: choices.suffixes[choices.kind]) {
          panel.choices.suffixes[choices.kind] = $0
        }
        .labeled("Format")
      }
      if choices.kind == .picture || choices.kind == .loop { size }
      if choices.kind == .picture { pose }
    }
    if choices.kind == .loop { loop }
    destination
    PanelSection {
      start.padding(.top, 4)
      if !panel.exportReport.isEmpty {
        Text(panel.exportReport.joined(separator: "\n")).fontWeight(.medium).padding(10)
          .frame(maxWidth: .infinity, alignment: .leading)
          .background(Color(levels: [229, 246, 233]), in: Theme.corner)
          .region(Hotspot(id: "report", help: "Opens the folder", action: .press(panel.showExportFolder)))
          .padding(.top, 4)
      }
    }
  }

  private var fileNames: [String] {
    choices.fileNames(of: panel.editor.document, title: panel.workspace.current?.name ?? "", as: choices.kind)
  }

  private var destination: some View {
    let name = Field(text: choices.name, placeholder: fileNames[fileNames.count - 1].abridged(to: 30)) {
      panel.choices.name = $0
    }
    let folder = OutputFolder.shortened(panel.exportFolder.path).printable
    return PanelSection {
      controls.field("name", name, help: "The file's name. One that is taken gets a number", width: Theme.controlWidth)
        .labeled("Name")
      HStack(spacing: 6) {
        controls.button(
          "folder.choose", folder.count > 22 ? "…" + folder.suffix(21) : folder, help: "Chooses another folder",
          height: Theme.rowHeight
        ) {
          panel.chooseFile(.folder, from: panel.exportFolder.path + "/") { panel.exportFolder = OutputFolder($0) }
        }
        controls.button("folder.open", "Open", help: "Opens \(folder)", style: .quiet, height: Theme.rowHeight) {
          panel.showExportFolder()
        }
      }
      .labeled("Folder")
    }
  }

  private static var kinds: [Choice<ExportChoices.Kind>] {
    [
      Choice(.picture, "Picture", "A still PNG."),
      Choice(.loop, "Loop", "An animation, for a README or a post."),
      Choice(.web, "Web", "Live for a web site: it follows the pointer, and a phone's tilt."),
      Choice(.code, "Code", "The scene as Swift views, or as a scene file for scripts."),
    ]
  }

  private var formats: [Choice<String>] {
    switch choices.kind {
    case .picture: [Choice("png", "PNG", "")]
    case .loop:
      [
        Choice("gif", "GIF", "Plays everywhere, in 256 colours"),
        Choice("webp", "WebP", "Smaller and smoother, with full transparency"),
        Choice("mp4", "MP4", "The smallest, with no transparency"), Choice("png", "APNG", "Lossless, and large"),
      ]
    case .web:
      [
        Choice("html", "Page", "One HTML file that works by itself"),
        Choice("js", "Script", "An element to put in a page of your own"),
      ]
    case .code:
      [
        Choice("swift", "Swift", "Views for the Relief library"),
        Choice("swiftui", "SwiftUI", "Views for an app on Apple's platforms, with nothing of Relief"),
        Choice("json", "Scene", "A scene file for relief render"),
      ]
    }
  }

  @ViewBuilder private var size: some View {
    let scales = choices.scales(of: panel.editor.document, as: choices.kind)
    let pixels = choices.pixels(of: panel.editor.document, scale: scales[scales.count - 1])
    let canvas = panel.editor.canvas
    let sides = [0, 1].map { axis in
      Number(value: pixels[axis], range: 1...Double(Limits.pictureSide)) {
        panel.choices.size = .width($0.rounded() * canvas.x / canvas[axis])
      }
    }
    let all =
      choices.kind == .picture ? [Choice(ExportChoices.Size.icons, "All", "One file of each of these sizes")] : []
    let widths: [Choice<ExportChoices.Size>] =
      canvas.x == canvas.y
      ? ExportChoices.iconSides.map { Choice(.width($0), $0.literal, "\($0.literal) pixels square") } + all
      : [0.5, 1, 2].map { (times: Double) in
        Choice(
          .width((canvas.x * times).rounded(.toNearestOrEven)), "\(times.literal)×", "\(times.literal) times the canvas"
        )
      }
    controls.pair(
      "pixels", "WH", sides[0], sides[1], help: ("The file's width. Its shape is the canvas's", "The file's height")
    ).labeled("Pixels")
    controls.segments("scale", widths, current: scales.count > 1 ? .icons : .width(pixels.x)) {
      panel.choices.size = $0
    }
    .labeled("")
  }

  private var pose: some View {
    let motion = panel.motion
    let poses = [
      Choice(false, "Straight on", "With no tilt"),
      Choice(true, "Tilted", "Locks a pose. For another, press Space, tilt with the mouse and press it again"),
    ]
    return controls.segments("pose", poses, current: motion.isLocked && motion.pose != .rest) { isTilted in
      guard isTilted else { return motion.unlock() }
      motion.lock(at: motion.pose == .rest ? Pose(roll: 0.4, pitch: 0.4) : motion.pose)
    }
    .labeled("Pose")
  }

  private var loop: some View {
    let seconds = Number(value: choices.seconds, range: 1...10, limits: 0.1...60, step: 0.5, unit: " s") {
      panel.choices.seconds = $0
    }
    let sway = Number(value: panel.orbit.sway, range: 0.05...1, limits: 0.01...2, step: 0.05) {
      panel.choices.sway = $0
    }
    let budgets: [Choice<Int?>] =
      [Choice(nil, "Any", "The best quality, whatever it weighs")]
      + [1, 2, 5].map { Choice($0 * 1_000_000, "\($0) MB", "Gives up frames and quality until it fits in \($0) MB") }
    let budget = Field(
      text: choices.budget?.asFileSize ?? "", kind: .number, placeholder: "Or type one, such as 800 KB"
    ) { text throws(ReliefError) in
      panel.choices.budget = text.isEmpty ? nil : try Int(fileSize: text)
    }
    let states = [
      Choice(true, "Play", "Shows the loop in the window"), Choice(false, "Stop", "Goes back to following the pointer"),
    ]
    return PanelSection(title: "Loop") {
      controls.slider("seconds", "Length", seconds, help: "How long one turn takes")
      controls.slider("sway", "Sway", sway, help: "How far it tilts, in radians. Less sway makes a smaller file")
      controls.segments("budget", budgets, current: choices.budget) { panel.choices.budget = $0 }.labeled("Size limit")
      controls.field("bytes", budget, help: "The most that the file may weigh", width: Theme.controlWidth).labeled("")
      if choices.budget != nil && choices.suffixes[.loop] == "gif" {
        Note(text: "A GIF drops frames to fit, and may look jerky. A WebP keeps about twice as many.")
      }
      controls.segments("preview", states, current: choices.previewStart != nil) {
        panel.choices.previewStart = $0 ? Time.now : nil
      }
      .labeled("Preview")
    }
  }

  @ViewBuilder private var start: some View {
    if let share = panel.exporter.progress {
      // It appears under the pointer, where the second half of a double click would press it.
      controls.button("export", "\((100 * share).fixed(0))%  ·  Cancel", help: "Stops the export (Esc)", height: 36) {
        panel.exporter.cancel(ifOlderThan: 0.6)
      }
    } else {
      let format = formats.first { $0.value == choices.suffixes[choices.kind] }?.title ?? ""
      let count = fileNames.count
      let name = choices.kind == .web ? "web " + format.lowercased() : count > 1 ? "\(count) \(format)s" : format
      controls.button("export", "Export \(name)", help: "Writes the file", style: .prominent, height: 36) {
        panel.export(choices.kind, at: panel.motion.isLocked ? panel.motion.pose : .rest)
      }
    }
  }
}
