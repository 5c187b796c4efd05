import ReliefScene
import ReliefUI

/// What an object is made of: its look's variants, and its plate's colour.
struct MaterialSection: View {
  let node: SceneNode
  let variant: Look.Variant?
  let controls: ControlState

  var body: some View {
    let plate = Binding(node.plate ?? SceneColor(nearest: node.object?.plate ?? .clear), edit: Edit.plate)
    PanelSection(title: node.look?.title ?? "Object") {
      TileGrid(items: node.look?.variants ?? [], columns: 4, spacing: 6) { each in
        let choice = Choice(each.title, each.title, "The same, in \(each.title.lowercased())")
        return controls.chip(
          Hotspot(.variant, choice, current: variant?.title) { _ in .edit(.variant(each)) }, each.title)
      }
      if node.object?.pieces.contains(where: { $0.fill == .plate }) == true {
        controls.color(.plate, "Base", plate, help: "The colour of what the artwork is on").padding(.top, 4)
      }
    }
  }
}
