import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The selection's colour or gradient.
struct FillSection: View {
  enum Kind {
    case flat, soft, gradient, original
  }

  let fill: SceneFill
  let hasArtwork: Bool
  let controls: ControlState

  var body: some View {
    PanelSection(title: "Colour") {
      controls.swatches(.fills, Self.swatches, as: Self.fill, current: Self.fill(of: color) == fill ? color : nil) {
        .edit(.fill(Self.fill(of: $0)))
      }
      controls.segments(.fillKind, kinds, current: kind) { .edit(.fill(converted(to: $0))) }
      if case .linear(let colors, let start, let end) = fill {
        let stops = Binding(colors, edit: { .fill(.linear($0, start: start, end: end)) })
        let step = end.rest - start.rest
        let degrees = (atan2(step.y, step.x) * 180 / .pi).rounded()
        let angle = Binding(degrees, edit: { .fill(Self.gradient(colors, degrees: $0)) })
        controls.color(.fill[0], "From", stops[0], help: "One end of the gradient")
        controls.color(.fill[1], "To", stops[colors.count - 1], help: "One end of the gradient")
        controls.slider(
          .direction, "Direction", Number(of: angle, range: -180...180, step: 5, unit: "°"),
          help: "Where the gradient runs: 0° is to the right, and 90° down")
      } else if fill != .original {
        let plain = Binding(color, edit: { .fill(kind == .soft ? .gradient($0) : .color($0)) })
        controls.color(.fill, "Fill", plain, help: "The layer's colour")
      }
    }
  }

  static var swatches: [Choice<SceneColor>] {
    let names: [SceneColor.Name] = [.blue, .indigo, .purple, .pink, .red, .orange, .yellow, .green, .gray, .white]
    return names.map { Choice(SceneColor($0), $0.rawValue, "Fills it with \($0)") }
  }

  private static func fill(of swatch: SceneColor) -> SceneFill { swatch == .white ? .color(swatch) : .gradient(swatch) }

  private var kinds: [Choice<Kind>] {
    let own = Choice(Kind.original, "Original", "The artwork's own colours")
    return [
      Choice(.flat, "Flat", "One even colour"), Choice(.soft, "Soft", "One colour, a little lighter at the top"),
      Choice(.gradient, "Gradient", "From one colour to another"),
    ] + (fill == .original || hasArtwork ? [own] : [])
  }

  private var kind: Kind {
    switch fill {
    case .color, .current: .flat
    case .gradient: .soft
    case .linear: .gradient
    case .original: .original
    }
  }

  private var color: SceneColor {
    switch fill {
    case .color(let color), .gradient(let color): color
    case .linear(let colors, _, _): colors[0]
    case .original: SceneColor(.blue)
    case .current: .black
    }
  }

  private func converted(to other: Kind) -> SceneFill {
    switch other {
    case kind: return fill
    case .flat: return .color(color)
    case .soft: return .gradient(color)
    case .original: return .original
    case .gradient:
      // A neighbouring hue, or for a grey a darker or lighter one, so that the change shows.
      var second = HSV(color.color.rgba.rgb)
      second.hue = (second.hue + 0.16).truncatingRemainder(dividingBy: 1)
      if second.saturation < 0.2 { second.value += second.value > 0.5 ? -0.3 : 0.3 }
      return Self.gradient([color, second.sceneColor(opacity: color.opacity)], degrees: 45)
    }
  }

  private static func gradient(_ colors: [SceneColor], degrees: Double) -> SceneFill {
    let direction = Point(cos(degrees * .pi / 180), sin(degrees * .pi / 180))
    let ends = [-1.0, 1].map { (side: Double) -> TiltPoint in
      let end =
        ((0.5 + side * direction / (2 * pointwiseMax(direction, -direction).max())) * 1000).rounded(.toNearestOrEven)
        / 1000
      return TiltPoint(x: TiltNumber(base: end.x), y: TiltNumber(base: end.y))
    }
    return .linear(colors, start: ends[0], end: ends[1])
  }
}
