import Glibc
import ReliefGraphics
import ReliefScene
import ReliefUI
import ReliefWindow

/// The selection's colour or gradient.
struct FillSection: View {
  private enum Kind {
    case flat, soft, gradient, original
  }

  let panel: Panel
  let fill: SceneFill

  private var controls: Controls { panel.controls }

  var body: some View {
    PanelSection(title: "Colour") {
      controls.swatches("fills", swatches, current: fill, pick: set)
      controls.segments("fill-kind", kinds, current: kind, pick: convert)
      if case .linear(let colors, let start, let end) = fill {
        ForEach(Array(zip(["From", "To"], [0, colors.count - 1]))) { label, index in
          controls.color("fill-\(label.lowercased())", label, colors[index], help: "One end of the gradient") {
            var changed = colors
            changed[index] = $0
            set(.linear(changed, start: start, end: end))
          }
        }
        let step = end.value(at: .rest) - start.value(at: .rest)
        let angle = Number(value: (atan2(step.y, step.x) * 180 / .pi).rounded(), range: -180...180, step: 5, unit: "°")
        {
          set(Self.gradient(colors, degrees: $0))
        }
        controls.slider(
          "fill-angle", "Direction", angle, help: "Where the gradient runs: 0° is to the right, and 90° down")
      } else if fill != .original {
        controls.color("fill", "Fill", color, help: "The layer's colour") {
          set(kind == .soft ? .gradient($0) : .color($0))
        }
      }
    }
  }

  private var swatches: [Choice<SceneFill>] {
    let hues: [SceneColor.Name] = [.blue, .indigo, .purple, .pink, .red, .orange, .yellow, .green, .gray]
    return hues.map { Choice(.gradient(SceneColor($0)), $0.rawValue, "Fills it with \($0)") }
      + [Choice(.color(.white), "white", "Fills it with white")]
  }

  private var kinds: [Choice<Kind>] {
    let own = Choice(Kind.original, "Original", "The artwork's own colours")
    return [
      Choice(.flat, "Flat", "One even colour"), Choice(.soft, "Soft", "One colour, a little lighter at the top"),
      Choice(.gradient, "Gradient", "From one colour to another"),
    ] + (fill == .original || panel.editor.node.firstPath(where: \.isImage) != nil ? [own] : [])
  }

  private var kind: Kind {
    switch fill {
    case .color: .flat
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
    }
  }

  private func set(_ fill: SceneFill) {
    panel.editor.set(\.fill, to: fill)
  }

  private func convert(to other: Kind) {
    switch other {
    case kind: break
    case .flat: set(.color(color))
    case .soft: set(.gradient(color))
    case .original: set(.original)
    case .gradient:
      // A neighbouring hue, or for a grey a darker or lighter one, so that the change shows.
      var second = HSV(color.color.rgba.rgb)
      second.hue = (second.hue + 0.16).truncatingRemainder(dividingBy: 1)
      if second.saturation < 0.2 { second.value += second.value > 0.5 ? -0.3 : 0.3 }
      set(Self.gradient([color, second.sceneColor(opacity: color.opacity)], degrees: 45))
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
