import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// A section for each of the selection's shadows, and one to add more.
struct ShadowSections: View {
  let panel: Panel
  let shadows: [SceneShadow]
  /// The most that a slider gives.
  let length: Double

  private var controls: Controls { panel.controls }

  var body: some View {
    ForEach(shadows.indices, content: section)
    PanelSection(title: shadows.isEmpty ? "Shadows" : nil) {
      HStack(spacing: 8) {
        adder(.inner, help: "Adds a soft shadow inside the shape")
        adder(.drop, help: "Adds a soft shadow behind the shape")
      }
      .padding(.top, 2)
    }
  }

  private func adder(_ kind: SceneShadow.Kind, help: String) -> some View {
    let hasRoom = shadows.count < Limits.shadowsPerNode
    return controls.button(
      "shadow.\(kind)", "+ \(kind.rawValue.capitalizedFirst) shadow", help: help, isEnabled: hasRoom
    ) {
      let radius = (length / 12).rounded(.up)
      var shadow = SceneShadow(kind, radius: radius, offset: TiltPoint(travel: -radius))
      shadow.offset.y.base = radius
      panel.editor.set(\.shadows, to: shadows + [shadow])
    }
  }

  private func section(_ index: Int) -> some View {
    let shadow = shadows[index]
    func setter<Value>(_ key: WritableKeyPath<SceneShadow, Value>) -> (Value) -> Void {
      { value in
        var changed = shadows
        changed[index][keyPath: key] = value
        panel.editor.set(\.shadows, to: changed)
      }
    }
    func distance(_ key: WritableKeyPath<SceneShadow, Double>) -> Number {
      Number(value: shadow[keyPath: key], range: -length...length, limits: -1e4...1e4, set: setter(key))
    }
    let strength = Number(value: 100 * shadow.color.opacity, range: 0...100, unit: "%") {
      setter(\.color.opacity)($0 / 100)
    }
    let radius = Number(
      value: shadow.radius, range: 0...length, limits: 0...Limits.shadowRadius, step: 0.5, favoursSmallValues: true,
      set: setter(\.radius))
    return PanelSection {
      HStack {
        Text("\(shadow.kind.rawValue.capitalizedFirst) shadow").fontWeight(.semibold)
        Spacer()
        controls.button("remove-\(index)", "Remove", help: "Takes this shadow away", style: .quiet, height: 20) {
          panel.editor.set(\.shadows, to: shadows.indices.filter { $0 != index }.map { shadows[$0] })
        }
        .padding(.trailing, -7)
      }
      controls.color("color-\(index)", "Colour", shadow.color, help: "The shadow's colour", set: setter(\.color))
      controls.slider("strength-\(index)", "Strength", strength, help: "How dark the shadow is")
      controls.slider("radius-\(index)", "Blur", radius, help: "How soft its edge is: the radius, in points")
      controls.slider(
        "travel-\(index)", "Travel", distance(\.travel), help: "How far it slides when the pointer is at the edge")
      controls.pair(
        "rest-\(index)", "XY", distance(\.offset.x.base), distance(\.offset.y.base),
        help: ("Points to the right, with no tilt", "Points down, with no tilt")
      )
      .labeled("At rest")
    }
  }
}
