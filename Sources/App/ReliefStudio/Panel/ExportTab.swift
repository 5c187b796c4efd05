import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

struct ExportTab: View {
  let state: StudioState
  let percentDone: Int?
  let controls: ControlState

  private var document: SceneDocument { state.editor.document }
  private var format: Export.Format { state.exportFormat }
  private var settings: Binding<SceneExport> { Binding(document.export, edit: Edit.export) }
  private var files: [ExportFile] { document.exportFiles(as: format, title: state.current.name) }

  var body: some View {
    let formats = Self.formats(of: format.purpose).map { Choice($0.name, $0.title, $0.summary) }
    PanelSection {
      controls.segments(.kind, Self.kinds, current: format.purpose, height: 30, pick: choose).padding(.top, 2)
      Note(text: Self.kinds.first { $0.value == format.purpose }?.help ?? "").padding(.vertical, 3)
      if formats.count > 1 { controls.segments(.format, "Format", formats, settings.format.or(format.name)) }
      if format.hasPixels { size }
      if format.kind == .picture { pose }
    }
    if format.kind == .loop { loop }
    destination
    PanelSection {
      start.padding(.top, 4)
      if !state.exportReport.isEmpty {
        Text(state.exportReport.joined(separator: "\n")).fontWeight(.medium).padding(10)
          .frame(maxWidth: .infinity, alignment: .leading)
          .background(Color(levels: [229, 246, 233]), in: Theme.corner)
          .region(Hotspot(id: .report, help: "Opens the folder", behavior: .press(.showExportFolder)))
          .padding(.top, 4)
      }
    }
  }

  private static var kinds: [Choice<Export.Format.Kind>] {
    [
      Choice(.picture, "Picture", "A still picture."),
      Choice(.loop, "Loop", "An animation, for a README or a post."),
      Choice(.web, "Web", "Live for a web site: it follows the pointer, and a phone's tilt."),
      Choice(.code, "Code", "The scene as Swift views, or as a scene file for scripts."),
    ]
  }

  private static func formats(of kind: Export.Format.Kind) -> [Export.Format] {
    Export.Format.all.filter { $0.purpose == kind }
  }

  /// A picture is saved as no format, so that a look at another kind leaves nothing behind.
  private func choose(_ kind: Export.Format.Kind) -> Action {
    let name = kind == format.purpose ? format.name : Self.formats(of: kind).first?.name
    return settings.format.set(kind == .picture ? nil : name)
  }

  @ViewBuilder private var size: some View {
    let pixels = files[files.count - 1].pixels
    let canvas = state.editor.canvas
    let sides = Binding(pixels) { new in
      settings.size.set(.width(new.y == pixels.y ? new.x.rounded() : new.y.rounded() * canvas.x / canvas.y))
    }
    let all = format.kind == .picture ? [Choice<Double?>(nil, "All", "One file of each of these sizes")] : []
    let widths: [Choice<Double?>] =
      canvas.x == canvas.y
      ? ExportFile.iconSides.map { Choice($0, $0.literal, "\($0.literal) pixels square") } + all
      : [0.5, 1, 2].map {
        Choice((canvas.x * $0).rounded(.toNearestOrEven), "\($0.literal)×", "\($0.literal) times the canvas")
      }
    let width = Binding(files.count > 1 ? nil : pixels.x) { settings.size.set($0.map { .width($0) } ?? .icons) }
    controls.pair(
      .pixels, "WH", sides, range: 1...Double(Limits.pictureSide),
      help: ("The file's width. Its shape is the canvas's", "The file's height")
    )
    .labeled("Pixels")
    controls.segments(.scale, "", widths, width)
  }

  private var pose: some View {
    let poses = [
      Choice(false, "Straight on", "With no tilt"),
      Choice(true, "Tilted", "Locks a pose. For another, press Space, tilt with the mouse and press it again"),
    ]
    let isTilted = Binding(state.lockedPose ?? .rest != .rest) { $0 ? .lockTilted : .lockPose(false) }
    return controls.segments(.pose, "Pose", poses, isTilted)
  }

  private var loop: some View {
    let orbit = Export.Orbit(of: state.exportedScene)
    let seconds = Number(
      of: settings.seconds.or(orbit.seconds), range: 1...10, limits: SceneExport.secondsLimits, step: 0.5, unit: " s")
    let sway = Number(of: settings.sway.or(orbit.sway), range: 0.05...1, limits: SceneExport.swayLimits, step: 0.05)
    let budgets: [Choice<Int?>] =
      [Choice(nil, "Any", "The best quality, whatever it weighs")]
      + [1, 2, 5].map { Choice($0 * 1_000_000, "\($0) MB", "Gives up frames and quality until it fits in \($0) MB") }
    let budget = Field(
      text: document.export.budget?.asFileSize ?? "", kind: .number, placeholder: "Or type one, such as 800 KB"
    ) { text throws(ReliefError) in
      settings.budget.set(text.isEmpty ? nil : min(try Int(fileSize: text), Int(SceneExport.budgetLimits.upperBound)))
    }
    let states = [
      Choice(true, "Play", "Shows the loop in the window"), Choice(false, "Stop", "Goes back to following the pointer"),
    ]
    return PanelSection(title: "Loop") {
      controls.slider(.seconds, "Length", seconds, help: "How long one turn takes")
      controls.slider(.sway, "Sway", sway, help: "How far it tilts, in radians. Less sway makes a smaller file")
      controls.segments(.budget, "Size limit", budgets, settings.budget)
      controls.field(.bytes, budget, help: "The most that the file may weigh", width: Theme.controlWidth).labeled("")
      if format.takes(.matte) && document.background.color.rgba.alpha < 1 {
        controls.segments(.matte, "Shown on", CanvasTab.pages, settings.matte)
      }
      controls.segments(.preview, "Preview", states, Binding(state.isPlayingLoop, set: Action.playLoop))
    }
  }

  private var destination: some View {
    let name = Field(text: document.export.name ?? "", placeholder: files[files.count - 1].name.abridged(to: 26)) {
      settings.name.set($0.isEmpty ? nil : $0)
    }
    let folder = OutputFolder.shortened(state.exportFolder.path).printable
    return PanelSection {
      controls.field(.name, name, help: "The file's name. One that is taken gets a number", width: Theme.controlWidth)
        .labeled("Name")
      HStack(spacing: 6) {
        controls.button(
          .folder.item(.pick), folder.count > 22 ? "…" + folder.suffix(21) : folder, .choose(.folder),
          help: "Chooses another folder", height: Theme.rowHeight)
        controls.button(
          .folder.item(.open), "Open", .showExportFolder, help: "Opens \(folder)", style: .quiet,
          height: Theme.rowHeight)
      }
      .labeled("Folder")
    }
  }

  @ViewBuilder private var start: some View {
    if let percentDone {
      controls.button(
        .export.item(.cancel), "\(percentDone)%  ·  Cancel", .cancelExport, help: "Stops it (Esc)", height: 36)
    } else {
      let several = files.count > 1 ? "\(files.count) \(format.title)s" : format.title
      let name = format.kind == .web ? "web " + format.title.lowercased() : several
      controls.button(.export, "Export \(name)", .export, help: "Writes the file", style: .prominent, height: 36)
    }
  }
}

extension Export.Format {
  /// The kind that it is listed under.
  fileprivate var purpose: Kind { kind == .scene ? .code : kind }
}
