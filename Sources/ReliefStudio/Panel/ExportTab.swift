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
    PanelSection {
      start.padding(.top, 4)
      if let report = panel.exportReport {
        Text(report).fontWeight(.medium).padding(10).frame(maxWidth: .infinity, alignment: .leading)
          .background(Color(levels: [229, 246, 233]), in: Theme.corner).padding(.top, 4)
      }
      Note(text: "Each export is a new file in \(OutputFolder.shortened(panel.workspace.folder.path))").padding(.top, 2)
    }
  }

  private static var kinds: [Choice<ExportChoices.Kind>] {
    [
      Choice(.picture, "Picture", "A still PNG, of the pose on show."),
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
    let pixels = choices.pixels(of: panel.editor.document)
    let canvas = panel.editor.canvas
    let sides = [0, 1].map { axis in
      Number(value: pixels[axis], range: 1...Double(Limits.pictureSide)) {
        panel.choices.width = $0.rounded() * canvas.x / canvas[axis]
      }
    }
    let widths =
      canvas.x == canvas.y
      ? [64.0, 256, 512, 1024].map { Choice($0, $0.literal, "\($0.literal) pixels square") }
      : [0.5, 1, 2].map {
        Choice((canvas.x * $0).rounded(.toNearestOrEven), "\($0.literal)×", "\($0.literal) times the canvas")
      }
    controls.pair(
      "pixels", "WH", sides[0], sides[1], help: ("The file's width. Its shape is the canvas's", "The file's height")
    ).labeled("Pixels")
    controls.segments("scale", widths, current: pixels.x) { panel.choices.width = $0 }.labeled("")
  }

  private var pose: some View {
    let motion = panel.motion
    let poses = [
      Choice(false, "As shown", "Tilt it with the mouse, and press Space to hold a pose that you like"),
      Choice(true, "Straight on", "Holds it with no tilt, as an icon wants"),
    ]
    return controls.segments("straight", poses, current: motion.isLocked && motion.pose == .rest) { isStraight in
      if isStraight { motion.lock(at: .rest) } else if motion.pose == .rest { motion.unlock() }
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
      let name = choices.kind == .web ? "web " + format.lowercased() : format
      controls.button("export", "Export \(name)", help: "Writes the file", style: .prominent, height: 36) {
        panel.export(choices.kind)
      }
    }
  }
}
