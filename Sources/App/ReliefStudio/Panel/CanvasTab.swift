import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The picture's size, its background and its pose.
struct CanvasTab: View {
  let editor: Editor
  let pose: Pose
  let isLocked: Bool
  let controls: ControlState

  private var document: SceneDocument { editor.document }

  var body: some View {
    size
    if editor.canArrange { arrangement }
    background
    posing
  }

  static var presets: [Choice<CanvasPreset>] {
    [
      Choice(.fit, "Fit", "Keeps the canvas just large enough for the content at any tilt"),
      Choice(.exact([1600, 900]), "Wide", "1600 × 900, for a video or the top of a web page"),
      Choice(.exact([1280, 640]), "Banner", "1280 × 640, for a README or a social preview"),
      Choice(.icon, "App icon", "1024 × 1024, on a rounded tile with transparent corners"),
    ]
  }

  private var size: some View {
    let isExact = document.layout.canvas == .exact
    let sides = Binding(editor.canvas, edit: { .canvas($0.rounded(.toNearestOrEven)) })
    let margin = Number(
      of: Binding(document.layout.margin, edit: Edit.margin), range: 0...400, limits: 0...4000, favoursSmallValues: true
    )
    return PanelSection(title: "Size") {
      controls.segments(.preset, Self.presets, current: editor.preset) { .edit(.preset($0)) }
      controls.pair(
        .canvas, "WH", sides, range: 1...Double(Limits.pictureSide),
        help: ("The exact width, in pixels", "The exact height, in pixels")
      )
      .labeled("Exactly")
      if !isExact { controls.slider(.margin, "Margin", margin, help: "More room on each side, in pixels") }
      if document.size == nil { Note(text: "This has no size yet: it reflows to fill its window.") }
    }
  }

  private var arrangement: some View {
    let ways: [Choice<SceneLayout.Arrangement>] = [
      Choice(.stacked, "Stacked", "Puts the text under the artwork"),
      Choice(.sideBySide, "Side by side", "Puts the text beside the artwork"),
    ]
    return PanelSection(title: "Layout") {
      controls.segments(.layout, ways, current: document.layout.arrangement) { .edit(.arrange($0)) }
    }
  }

  private var background: some View {
    let tints: [(String, UInt32)] = [
      ("light grey", 0xF2F2F7), ("paper", 0xFAF3E3), ("stone", 0xDDD6C6), ("sky", 0xE3F0FF), ("navy", 0x223047),
      ("plum", 0x33204A), ("night", 0x0D1117),
    ]
    let colors =
      [("white", SceneColor.white)] + tints.map { ($0, SceneColor(base: .hex($1 << 8 | 255))) }
      + [("black", .black), ("transparent", SceneColor(.clear))]
    let swatches = colors.map { Choice($1, $0, "Makes the background \($0)") }
    let color = Binding(document.background, edit: Edit.background)
    return PanelSection(title: "Background") {
      controls.swatches(.backgrounds, swatches, as: SceneFill.color, current: color.value, pick: color.set)
      controls.color(.background, "Colour", color, help: "The page's colour")
      controls.button(
        .wallpaper, document.wallpaper?.file.map { Files.name(of: $0).abridged(to: 26) } ?? "Choose a photograph…",
        .choose(.wallpaper), help: "Covers the page with a picture. Or drop one on the window", height: Theme.rowHeight
      )
      .labeled("Picture")
      controls.segments(.matte, "Made for", Self.pages, Binding(document.export, edit: Edit.export).matte)
    }
  }

  /// The pages that a transparent picture can be meant for.
  static var pages: [Choice<SceneColor?>] {
    [
      Choice(nil, "Any page", "Shows what is transparent as squares. A format that needs a page gets a white one"),
      Choice(.white, "Light", "Shows it on a white page, which a format without full transparency is made for"),
      Choice(
        SceneColor(base: .hex(0x0D11_17FF)), "Dark",
        "Shows it on a dark page, which a format without full transparency is made for"),
    ]
  }

  private var posing: some View {
    let pose = Binding<Pose>(pose, edit: { .pose($0) })
    let states = [
      Choice(false, "Live", "Follows the mouse or a gamepad (Space)"),
      Choice(true, "Locked", "Holds this pose for pictures, and saves it with the document (Space)"),
    ]
    return PanelSection(title: "Pose") {
      controls.segments(.lock, states, current: isLocked, pick: Action.lockPose)
      controls.slider(
        .roll, "Sideways", Number(of: pose.roll, range: -1...1, step: 0.01), help: "The tilt to the left or right")
      controls.slider(
        .pitch, "Up or down", Number(of: pose.pitch, range: -1...1, step: 0.01), help: "The tilt up or down")
    }
  }
}
