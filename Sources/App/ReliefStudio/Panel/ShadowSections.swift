import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// A section for each of the selection's shadows, and one to add more.
struct ShadowSections: View {
  let shadows: Binding<[SceneShadow]>
  /// The most that a slider gives.
  let length: Double
  let controls: ControlState

  var body: some View {
    ForEach(shadows.value.indices, content: section)
    PanelSection(title: shadows.value.isEmpty ? "Shadows" : nil) {
      HStack(spacing: 8) {
        adder(.inner, help: "Adds a soft shadow inside the shape")
        adder(.drop, help: "Adds a soft shadow behind the shape")
      }
      .padding(.top, 2)
    }
  }

  private func adder(_ kind: SceneShadow.Kind, help: String) -> some View {
    let radius = (length / 12).rounded(.up)
    var shadow = SceneShadow(kind, radius: radius, offset: TiltPoint(travel: -radius))
    shadow.offset.y.base = radius
    let add = shadows.value.count < Limits.shadowsPerNode ? shadows.set(shadows.value + [shadow]) : nil
    return controls.button(.addShadow.item(kind), "+ \(kind.rawValue.capitalizedFirst) shadow", add, help: help)
  }

  private func section(_ index: Int) -> some View {
    let shadow = shadows[index]
    let remove = shadows.set(Array(shadows.value[..<index] + shadows.value[(index + 1)...]))
    let radius = Number(
      of: shadow.radius, range: 0...length, limits: 0...Limits.shadowRadius, step: 0.5, favoursSmallValues: true)
    let travel = Number(of: shadow.offset.travel, range: -length...length, limits: -1e4...1e4)
    return PanelSection {
      HStack {
        Text("\(shadow.value.kind.rawValue.capitalizedFirst) shadow").fontWeight(.semibold)
        Spacer()
        controls.button(.remove[index], "Remove", remove, help: "Takes this shadow away", style: .quiet, height: 20)
          .padding(.trailing, -7)
      }
      controls.color(.color[index], "Colour", shadow.color, help: "The shadow's colour")
      controls.slider(.strength[index], "Strength", Number(percentOf: shadow.color.opacity), help: "How dark it is")
      controls.slider(.radius[index], "Blur", radius, help: "How soft its edge is")
      controls.slider(.travel[index], "Slide", travel, help: "How far it slides when the pointer is at the edge")
      controls.pair(
        .rest[index], "XY", shadow.offset.rest, range: -1e4...1e4,
        help: ("Points to the right, with no tilt", "Points down, with no tilt")
      )
      .labeled("Position")
    }
  }
}
