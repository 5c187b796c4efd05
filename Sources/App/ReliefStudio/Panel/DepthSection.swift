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

  let style: SceneStyle
  /// Those of an object, which take the place of a depth.
  let pieces: [Piece]?
  /// The layer's size, which lengths are shown as shares of.
  let size: Double
  let controls: ControlState

  var body: some View {
    if let pieces {
      if let index = pieces.lastIndex(where: { $0.fill == .artwork }) {
        shape(Binding(pieces, edit: Edit.pieces)[index])
      }
    } else {
      solid
    }
    if pieces != nil || style.depth?.height ?? 0 != 0 {
      lighting(Binding(style.light ?? SceneLight(), edit: Edit.light))
    }
  }

  private func shape(_ piece: Binding<Piece>) -> some View {
    PanelSection(title: "Depth") {
      height(piece.height, most: 15)
      bevel(piece.bevel, most: 15)
      let polish = Number(percentOf: piece.finish.roughness.map({ 1 - $0 }, back: { 1 - $0 }))
      controls.slider(.polish, "Polish", polish, help: "How sharply it reflects the light")
    }
  }

  private var solid: some View {
    let depth = Binding(style.depth ?? SceneDepth(), edit: Edit.depth)
    func share(_ points: Binding<Double>) -> Binding<Double> {
      points.map({ $0 / size }, back: { ((100 * $0 * size).rounded() / 100).clamped(to: -Limits.depth...Limits.depth) })
    }
    return PanelSection(title: "Depth") {
      height(share(depth.height), most: 30)
      if depth.value.height != 0 {
        bevel(share(depth.bevel), most: 30)
        controls.segments(.profile, "Edge", Self.profiles, depth.visibleProfile)
        controls.segments(.material, "Material", Self.materials, depth.plainMaterial)
        if style.fill == .original { controls.segments(.edges, "Made as", Self.edges, depth.edges) }
      }
    }
  }

  private func height(_ share: Binding<Double>, most: Double) -> some View {
    controls.slider(
      .height, "Height", percent(share, -most...most), help: "Below zero cuts in, and above it stands out")
  }

  private func bevel(_ share: Binding<Double>, most: Double) -> some View {
    controls.slider(.bevel, "Bevel", percent(share, 0...most), help: "How wide the sloping edge is")
  }

  private func percent(_ share: Binding<Double>, _ range: ClosedRange<Double>) -> Number {
    Number(
      of: share.map({ 100 * $0 }, back: { $0 / 100 }), range: range, limits: 10 * range.lowerBound...200, step: 0.1,
      unit: "%", favoursSmallValues: true)
  }

  private func lighting(_ light: Binding<SceneLight>) -> some View {
    PanelSection(title: "Light") {
      HStack(alignment: .top, spacing: 0) {
        pad(light.direction.rest).frame(width: Theme.labelWidth, alignment: .leading)
        VStack(alignment: .leading, spacing: 6) {
          Note(text: "Drag the lamp, or type its place.").frame(height: Theme.rowHeight)
          controls.pair(
            .light, "XY", light.direction.rest, range: -5...5, step: 0.05,
            help: ("How far to the right the light is", "How far down the light is"))
        }
      }
      let softness = Number(of: light.softness, range: 0...1, step: 0.01)
      controls.slider(.softness, "Softness", softness, help: "How blurred the edges of its shadows are")
    }
  }

  private func pad(_ direction: Binding<Point>) -> some View {
    let lamp = direction.value / max(direction.value.length, Self.padReach) * (Self.padSide / 2 - 9)
    let drag = Hotspot.Behavior.drag { drag, _ in
      let place = 2 * drag.share(inset: 9) - 1
      return direction.set((place / max(place.length, 1) * Self.padReach * 20).rounded(.toNearestOrEven) / 20 + 0)
    }
    return Circle().fill(Theme.sunken).frame(width: Self.padSide, height: Self.padSide)
      .overlay { Circle().fill(.black.opacity(0.15)).frame(width: 4, height: 4) }
      .overlay {
        Circle().fill(Theme.raised(Color.yellow.gradient)).frame(width: 14, height: 14).offset(x: lamp.x, y: lamp.y)
      }
      .region(Hotspot(id: .lamp, help: "Where the light comes from. The middle is straight ahead", behavior: drag))
  }

  private static var profiles: [Choice<DepthProfile>] {
    [Choice(.flat, "Flat", "A straight slope"), Choice(.round, "Round", "A rounded edge")]
  }
  private static var materials: [Choice<DepthMaterial?>] {
    [
      Choice(.matte, "Matte", "No reflections, so that the colour stays exact"),
      Choice(.gloss, "Gloss", "Highlights, like enamel"),
      Choice(.metal, "Metal", "A mirror, tinted by the colour"),
    ]
  }
  private static var edges: [Choice<DepthEdges>] {
    [
      Choice(.outline, "One piece", "The artwork is one solid"),
      Choice(.colors, "Separate parts", "Each of its colours has an edge of its own"),
    ]
  }
}

extension SceneDepth {
  /// Nil while a finish in numbers takes its place, which choosing a material therefore removes.
  fileprivate var plainMaterial: DepthMaterial? {
    get { finish == nil ? material : nil }
    set {
      material = newValue ?? material
      finish = nil
    }
  }

  /// With no bevel there would be nothing to see, so choosing a profile gives it one.
  fileprivate var visibleProfile: DepthProfile {
    get { profile }
    set {
      profile = newValue
      if bevel == 0 { bevel = (abs(height) / 2).rounded(.up) }
    }
  }
}
