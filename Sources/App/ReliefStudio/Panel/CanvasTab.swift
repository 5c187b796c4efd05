import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The picture's size, its background and its pose.
struct CanvasTab: View {
  private enum Preset: Equatable {
    case fit, icon
    case exact(Point)
  }

  private static let iconSize: Point = Point(1024, 1024)

  let panel: Panel

  private var controls: Controls { panel.controls }
  private var editor: Editor { panel.editor }

  var body: some View {
    size
    if editor.canArrange { arrangement }
    background
    pose
  }

  private var size: some View {
    let presets: [Choice<Preset>] = [
      Choice(.fit, "Fit", "Keeps the canvas just large enough for the content at any tilt"),
      Choice(.exact([1600, 900]), "Hero", "1600 × 900, for the top of a web page"),
      Choice(.exact([1280, 640]), "Banner", "1280 × 640, for a README or a social preview"),
      Choice(.icon, "App icon", "1024 × 1024, on a rounded plate with transparent corners"),
    ]
    let current: Preset =
      editor.state.fitting != .exact ? .fit : editor.canvas == Self.iconSize ? .icon : .exact(editor.canvas)
    func side(_ axis: Int) -> Number {
      Number(value: editor.canvas[axis], range: 1...Double(Limits.pictureSide)) {
        var size = editor.canvas
        size[axis] = $0.rounded()
        editor.setCanvas(size)
      }
    }
    return PanelSection(title: "Size") {
      controls.segments("preset", presets, current: current, pick: choose)
      controls.pair(
        "canvas", "WH", side(0), side(1), help: ("The exact width, in pixels", "The exact height, in pixels")
      ).labeled("Exactly")
      if current == .fit {
        let margin = Number(
          value: editor.state.margin, range: 0...400, limits: 0...4000, favoursSmallValues: true, set: editor.fitCanvas)
        controls.slider("margin", "Margin", margin, help: "More room on each side, in pixels")
      }
      if editor.document.size == nil { Note(text: "This scene has no size yet: it reflows to fill its window.") }
    }
  }

  private var arrangement: some View {
    let ways = [
      Choice(false, "Stacked", "Puts the text under the artwork"),
      Choice(true, "Side by side", "Puts the text beside the artwork"),
    ]
    return PanelSection(title: "Layout") {
      controls.segments("layout", ways, current: editor.looksSideBySide, pick: editor.arrange)
    }
  }

  private func choose(_ preset: Preset) {
    panel.choices.size = preset == .icon ? .icons : .canvas
    panel.edit { editor throws(ReliefError) in
      switch preset {
      case .fit: editor.fitCanvas(margin: editor.state.margin)
      case .exact(let size):
        editor.setCanvas(size, enlarges: true)
        if editor.suitsSideBySide(size) && editor.looksSideBySide == false { editor.arrange(sideBySide: true) }
      case .icon:
        if editor.document.content.firstPath(where: \.isPlate) == nil {
          try editor.addPlate(isSquare: true)
          editor.select([editor.document.content.children.count - 1])
        }
        editor.setCanvas(Self.iconSize, enlarges: true)
        editor.document.background = SceneColor(.clear)
      }
    }
  }

  private var background: some View {
    func tint(_ bits: UInt32) -> SceneColor { SceneColor(base: .hex(bits << 8 | 255)) }
    let colors: [(String, SceneColor)] = [
      ("white", .white), ("light grey", tint(0xF2F2F7)), ("paper", tint(0xFAF3E3)), ("stone", tint(0xDDD6C6)),
      ("sky", tint(0xE3F0FF)),
      ("navy", tint(0x223047)), ("plum", tint(0x33204A)), ("night", tint(0x0D1117)), ("black", .black),
      ("transparent", SceneColor(.clear)),
    ]
    let swatches = colors.map { Choice(SceneFill.color($1), $0, "Makes the background \($0)") }
    let backdrops: [Choice<Artboard.Backdrop>] = [
      Choice(.grid, "Grid", "Shows what is transparent as squares"),
      Choice(.light, "Light", "Shows it on a white page. Exports do not change"),
      Choice(.dark, "Dark", "Shows it on a dark page. Exports do not change"),
    ]
    return PanelSection(title: "Background") {
      controls.swatches("backgrounds", swatches, current: .color(editor.document.background)) {
        if case .color(let color) = $0 { editor.document.background = color }
      }
      controls.color("background", "Colour", editor.document.background, help: "The page's colour") {
        editor.document.background = $0
      }
      controls.segments("backdrop", backdrops, current: panel.backdrop) { panel.backdrop = $0 }.labeled("Preview on")
    }
  }

  private var pose: some View {
    let motion = panel.motion
    func angle(_ key: WritableKeyPath<Pose, Double>) -> Number {
      Number(value: motion.pose[keyPath: key], range: -1...1, step: 0.01) {
        var pose = motion.pose
        pose[keyPath: key] = $0
        motion.lock(at: pose)
      }
    }
    let states = [
      Choice(false, "Live", "Follows the mouse or a gamepad (Space)"),
      Choice(true, "Locked", "Holds this pose for pictures, and saves it with the scene (Space)"),
    ]
    return PanelSection(title: "Pose") {
      controls.segments("lock", states, current: motion.isLocked) { $0 ? motion.lock() : motion.unlock() }
      controls.slider("roll", "Roll", angle(\.roll), help: "The tilt to the left or right, in radians")
      controls.slider("pitch", "Pitch", angle(\.pitch), help: "The tilt up or down, in radians")
    }
  }
}
