import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The selection's depth, and the light on it.
struct DepthSection: View {
  private static let padSide: Double = 58
  /// The light's x or y at the edge of the pad.
  private static let padReach: Double = 1.5

  let panel: Panel
  let depth: SceneDepth
  let light: SceneLight
  /// The most that a slider gives.
  let length: Double

  private var controls: Controls { panel.controls }

  var body: some View {
    let step = length < 60 ? 0.5 : 1
    let height = Number(
      value: depth.height, range: -length...length, limits: -Limits.depth...Limits.depth, step: step,
      favoursSmallValues: true, set: setter(\.height))
    let bevel = Number(
      value: depth.bevel, range: 0...length, limits: 0...Limits.depth, step: step, favoursSmallValues: true,
      set: setter(\.bevel))
    PanelSection(title: "Depth") {
      controls.slider("height", "Height", height, help: "Below zero cuts into the page, and above it stands out")
      if depth.height != 0 {
        controls.slider("bevel", "Bevel", bevel, help: "How wide the sloping edge is")
        controls.segments("profile", Self.profiles, current: depth.profile, pick: setProfile).labeled("Edge")
        controls.segments("material", Self.materials, current: depth.material, pick: setter(\.material)).labeled(
          "Material")
        if panel.editor.style.fill == .original {
          controls.segments("edges", Self.edges, current: depth.edges, pick: setter(\.edges)).labeled("Walls at")
        }
      }
    }
    if depth.height != 0 { lighting }
  }

  private var lighting: some View {
    let direction = light.direction.value(at: .rest)
    let softness = Number(value: light.softness, range: 0...1, step: 0.01) {
      panel.editor.set(\.light, to: SceneLight(direction: light.direction, softness: $0))
    }
    func coordinate(_ axis: Int) -> Number {
      Number(value: direction[axis], range: -5...5, step: 0.05) {
        aim(at: axis == 0 ? Point($0, direction.y) : Point(direction.x, $0))
      }
    }
    return PanelSection(title: "Light") {
      HStack(alignment: .top, spacing: 0) {
        pad(direction).frame(width: Theme.labelWidth, alignment: .leading)
        VStack(alignment: .leading, spacing: 6) {
          Note(text: "Drag the lamp, or type its place.").frame(height: Theme.rowHeight)
          controls.pair(
            "light", "XY", coordinate(0), coordinate(1),
            help: ("How far to the right the light is", "How far down the light is"))
        }
      }
      controls.slider("softness", "Softness", softness, help: "How blurred the edges of its shadows are")
    }
  }

  private func pad(_ direction: Point) -> some View {
    let lamp = direction / max(direction.length, Self.padReach) * (Self.padSide / 2 - 9)
    let drag = Hotspot.Action.drag { drag in
      let place = 2 * drag.share(inset: 9) - 1
      aim(at: (place / max(place.length, 1) * Self.padReach * 20).rounded(.toNearestOrEven) / 20 + 0)
    }
    return Circle().fill(Theme.sunken).frame(width: Self.padSide, height: Self.padSide)
      .overlay { Circle().fill(.black.opacity(0.15)).frame(width: 4, height: 4) }
      .overlay {
        Circle().fill(Theme.raised(Color.yellow.gradient)).frame(width: 14, height: 14).offset(x: lamp.x, y: lamp.y)
      }
      .region(Hotspot(id: "lamp", help: "Where the light comes from. The middle is straight ahead", action: drag))
  }

  private func aim(at direction: Point) {
    var changed = light
    changed.direction.x.base = direction.x
    changed.direction.y.base = direction.y
    panel.editor.set(\.light, to: changed)
  }

  /// With no bevel there would be nothing to see.
  private func setProfile(_ profile: DepthProfile) {
    var changed = depth
    changed.profile = profile
    if changed.bevel == 0 { changed.bevel = (abs(depth.height) / 2).rounded(.up) }
    panel.editor.set(\.depth, to: changed)
  }

  private func setter<Value>(_ key: WritableKeyPath<SceneDepth, Value>) -> (Value) -> Void {
    { value in
      var changed = depth
      changed[keyPath: key] = value
      panel.editor.set(\.depth, to: changed)
    }
  }

  private static var profiles: [Choice<DepthProfile>] {
    [Choice(.flat, "Flat", "A straight slope"), Choice(.round, "Round", "A rounded edge")]
  }
  private static var materials: [Choice<DepthMaterial>] {
    [
      Choice(.matte, "Matte", "No reflections, so that the colour stays exact"),
      Choice(.gloss, "Gloss", "Highlights, like enamel"),
      Choice(.metal, "Metal", "A mirror, tinted by the colour"),
    ]
  }
  private static var edges: [Choice<DepthEdges>] {
    [
      Choice(.outline, "Outline", "The artwork is one solid"),
      Choice(.colors, "Colours", "Each of its colours is a cell of its own"),
    ]
  }
}
