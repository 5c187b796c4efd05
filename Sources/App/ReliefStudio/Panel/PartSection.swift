import ReliefGraphics
import ReliefScene
import ReliefUI

/// A swatch for each part of a logo, and the colour and level of the one that is picked.
struct PartSection: View {
  let parts: [ScenePart.Listed]
  let picked: PickedPart?
  let edits: [ScenePartEdit]
  let controls: ControlState

  var body: some View {
    PanelSection(title: "Parts") { swatches }
    if let picked { settings(of: picked) }
  }

  /// The first stands for the whole logo, and the others go by their indices.
  private var swatches: some View {
    let known = Dictionary(uniqueKeysWithValues: parts.map { ($0.found.index, $0) })
    let choices = parts.map {
      Choice($0.found.index, "", $0.edit.isHidden ? "A hidden part" : "Changes only this part")
    }
    func fill(_ index: Int) -> SceneFill {
      guard let (found, edit) = known[index] else { return .original }
      return .color(edit.isHidden ? SceneColor(.clear) : edit.fill ?? SceneColor(nearest: Color(found.color)))
    }
    return controls.swatches(
      .piece, [Choice(-1, "", "The whole logo")] + choices, as: fill, current: picked?.found.index ?? -1
    ) { .pickPart(at: known[$0]?.edit.point) }
  }

  private func settings(of picked: PickedPart) -> some View {
    let part = Binding(edits.last { $0.point == picked.point } ?? ScenePartEdit(at: picked.point), edit: Edit.part)
    let color = part.fill.or(SceneColor(nearest: Color(picked.found.color)))
    let levels: [Choice<Int>] = [
      Choice(-1, "Sunk", "One level lower"), Choice(0, "As is", "The level that it was found at"),
      Choice(1, "Raised", "One level higher"), Choice(2, "Higher", "Two levels higher"),
    ]
    let states = [Choice(false, "Shown", "Keeps the part"), Choice(true, "Hidden", "Leaves the part out")]
    return PanelSection(title: "This part") {
      controls.swatches(.fills, FillSection.swatches, as: SceneFill.color, current: color.value, pick: color.set)
      controls.color(.piece[0], "Colour", color, help: "This part's colour")
      controls.segments(.lift, "Level", levels, part.lift)
      controls.segments(.hidden, "", states, part.isHidden)
    }
  }
}
