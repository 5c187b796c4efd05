import ReliefScene
import ReliefUI

/// The colour and level of one part of a logo.
struct PartSection: View {
  let picked: PickedPart
  let edits: [ScenePartEdit]
  let controls: ControlState

  var body: some View {
    let plain = ScenePartEdit(at: picked.point)
    let part = Binding(edits.last { $0.point == picked.point } ?? plain, edit: Edit.part)
    let levels: [Choice<Int>] = [
      Choice(-1, "Sunk", "One level lower"), Choice(0, "As is", "The level that it was found at"),
      Choice(1, "Raised", "One level higher"), Choice(2, "Higher", "Two levels higher"),
    ]
    let states = [Choice(false, "Shown", "Keeps the part"), Choice(true, "Hidden", "Leaves the part out")]
    PanelSection(title: "The part that you clicked") {
      controls.color(
        .piece[0], "Colour", part.fill.or(SceneColor(nearest: Color(picked.color))), help: "This part's colour")
      controls.segments(.lift, "Level", levels, part.lift)
      controls.segments(.hidden, "", states, part.isHidden)
    }
  }
}
