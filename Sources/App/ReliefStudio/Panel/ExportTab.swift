import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// What an export is for, and the settings that its format takes.
struct ExportTab: View {
  /// For the formats whose own titles need explaining.
  private static let titles: [String: String] = [
    "html": "A whole page", "js": "Part of my page", "height": "Height map", "json": "Relief file",
  ]

  let state: StudioState
  let controls: ControlState

  private var document: SceneDocument { state.editor.document }
  private var format: Export.Format { state.exportFormat }
  private var settings: Binding<SceneExport> { Binding(document.export, edit: Edit.export) }

  var body: some View {
    let purpose = Purpose(of: format)
    let formats = purpose.formats.map { Choice($0.name, Self.titles[$0.name] ?? $0.title, $0.summary) }
    PanelSection(title: "What is it for?") {
      TileGrid(items: Purpose.allCases, columns: 4, spacing: 6) {
        controls.chip(
          Hotspot(.purpose, $0.choice, current: purpose) { settings.set($0.settings(for: document)) }, $0.choice.title,
          note: $0.note)
      }
      Note(text: purpose.choice.help).padding(.vertical, 3)
      controls.segments(.format, formats, current: format.name, pick: settings.format.or(format.name).set)
      if format.hasPixels { size }
      if format.hasPixels || format.kind == .web { page }
      if format.kind == .picture { pose }
      if format.takes(.budget) { budget }
      if format.kind == .loop { loop }
      if format.kind == .icon { icons }
      if format.kind == .web { site }
      if format.takes(.width) { solid }
    }
  }

  @ViewBuilder private var size: some View {
    let canvas = state.editor.canvas
    let pixels = pointwiseMax((canvas * document.exportScale).rounded(.toNearestOrEven), .one)
    let sides = Binding(pixels) { new in
      settings.width.set(new.y == pixels.y ? new.x.rounded() : new.y.rounded() * canvas.x / canvas.y)
    }
    controls.segments(
      .preset, "Shape", Array(CanvasTab.presets.dropLast()), Binding(state.editor.preset, edit: Edit.preset))
    controls.pair(
      .pixels, "WH", sides, range: 1...Double(Limits.pictureSide),
      help: ("The file's width. Its shape is the canvas's", "The file's height")
    )
    .labeled("Pixels")
  }

  @ViewBuilder private var page: some View {
    let pages = [
      Choice(false, "Filled", "Keeps a background. The Canvas tab has more"),
      Choice(true, "Transparent", "Leaves the background out"),
    ]
    let isClear = document.background.color.rgba.alpha < 1 && document.wallpaper == nil
    if isClear || !format.isOpaque {
      controls.segments(.page, "Background", pages, Binding(isClear, edit: Edit.transparent))
    }
    if isClear && format.takes(.matte) { controls.segments(.matte, "Made for", CanvasTab.pages, settings.matte) }
  }

  private var pose: some View {
    let poses = [
      Choice(false, "Straight on", "With no tilt"),
      Choice(true, "Tilted", "Locks a pose. For another, press Space, tilt with the mouse and press it again"),
    ]
    let isTilted = Binding(state.lockedPose ?? .rest != .rest) { $0 ? .lockTilted : .lockPose(false) }
    return controls.segments(.pose, "Pose", poses, isTilted)
  }

  @ViewBuilder private var budget: some View {
    let budgets: [Choice<Int?>] =
      [Choice(nil, "None", "The best quality, whatever it weighs")]
      + [1, 2, 5].map { Choice($0 * 1_000_000, "\($0) MB", "Gives up quality until it fits in \($0) MB") }
    let isListed = budgets.contains { $0.value == document.export.budget }
    let typed = Field(
      text: isListed ? "" : document.export.budget?.asFileSize ?? "", kind: .number,
      placeholder: "Or type one, such as 800 KB"
    ) { text throws(ReliefError) in
      settings.budget.set(text.isEmpty ? nil : min(try Int(fileSize: text), Int(SceneExport.budgetLimits.upperBound)))
    }
    controls.segments(.budget, "Size limit", budgets, settings.budget)
    controls.field(.bytes, typed, help: "The most that the file may weigh", width: Theme.controlWidth).labeled("")
  }

  @ViewBuilder private var loop: some View {
    let orbit = Export.Orbit(of: state.exportedScene)
    let motion = settings.motion.or(.sway)
    let seconds = Number(
      of: settings.seconds.or(orbit.seconds), range: 1...10, limits: SceneExport.secondsLimits, step: 0.5, unit: " s")
    let sway = Number(of: settings.sway.or(orbit.sway), range: 0.05...1, limits: SceneExport.swayLimits, step: 0.05)
    let states = [
      Choice(true, "Play", "Shows the loop in the window"), Choice(false, "Stop", "Goes back to following the pointer"),
    ]
    controls.segments(.motion, "Motion", SceneExport.Motion.allCases.map { Choice($0, $0.title, $0.summary) }, motion)
    controls.slider(.seconds, "Length", seconds, help: "How long it lasts")
    if motion.value == .sway {
      controls.slider(.sway, "Sway", sway, help: "How far it tilts. Less makes a smaller file")
    }
    controls.segments(.preview, "Preview", states, Binding(state.isPlayingLoop, set: Action.playLoop))
  }

  @ViewBuilder private var icons: some View {
    switch state.iconSamples {
    case .success(let samples): IconPreview(samples: samples)
    case .failure(let error): Note(text: error.cause.capitalizedFirst + ".")
    case nil: Note(text: "Drawing…")
    }
  }

  @ViewBuilder private var solid: some View {
    let width = Number(
      of: settings.millimetres.or(SceneExport.defaultMillimetres), range: 10...250, limits: SceneExport.millimetreLimits
    )
    controls.slider(.millimetres, "Size, mm", width, help: "The longer side, in millimetres")
    switch state.printCheck {
    case .success(let check):
      Text([check.size.x, check.size.y, check.size.z].map { $0.fixed(1) }.joined(separator: " × ") + " mm")
        .fontWeight(.medium).padding(.leading, Theme.labelWidth)
      let nozzle = "a \(PrintCheck.nozzle.literal) mm nozzle."
      Note(
        text: state.thinPlaces == nil
          ? "All of it is thick enough for " + nozzle
          : "What is marked in pink is too thin for " + nozzle
            + " Make the print larger, or try \(document.content.firstText == nil ? "another look" : "a bolder font").")
    case .failure(let error): Note(text: error.cause.capitalizedFirst + ". Choose another look, such as Coin.")
    case nil: Note(text: "Measuring…")
    }
  }

  @ViewBuilder private var site: some View {
    let tracks: [Choice<SceneExport.Track>] = [
      Choice(.element, "On hover", "Tilts while the pointer is on it"),
      Choice(.page, "Always", "Follows the pointer anywhere on the page"),
      Choice(.scroll, "On scroll", "Tilts as the page scrolls"),
    ]
    let rests = [
      Choice(false, "Keeps still", "Waits for the pointer"), Choice(true, "Sways", "Moves gently by itself"),
    ]
    let tag = Field(text: document.export.tag ?? "", placeholder: state.usualTag) { text throws(ReliefError) in
      settings.tag.set(text.isEmpty ? nil : try SceneExport.checked(tag: text))
    }
    controls.segments(.follows, "Tilts", tracks, settings.track)
    controls.segments(.idle, "By itself", rests, settings.idle)
    controls.field(.tag, tag, help: "The element's name in your HTML", width: Theme.controlWidth).labeled("HTML name")
  }
}
