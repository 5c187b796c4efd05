import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// The font of the selected text, or of all the text in a group.
struct TypeSection: View {
  let editor: Editor
  let fonts: FontList
  let controls: ControlState

  var body: some View {
    let node = editor.node
    let font = editor.document.style(at: editor.path + (node.firstText ?? [])).font
    // It has no parts, so a change to one leaves the others as each text has them.
    let change = Binding(SceneFont(), edit: Edit.font)
    let em = font.size ?? SceneFont.defaultSize
    let size = Number(
      of: Binding(em, edit: { .scale(by: $0 / em) }), range: 6...800, limits: 1...10_000, favoursSmallValues: true)
    let boldness = change.weight.or(font.weight ?? 400).map({ Double($0) }, back: { Int($0) })
    let weight = Number(of: boldness, range: 100...900, step: 100)
    let tracking = spacing(change.tracking.or(font.tracking ?? 0), em: em, range: -10...50)
    let leading = spacing(change.lineSpacing.or(font.lineSpacing ?? 0), em: em, range: -50...100)
    let slants = [
      Choice(false, "Upright", "The font's ordinary letters"), Choice(true, "Italic", "The font's italic letters"),
    ]
    PanelSection(title: "Type") {
      familyButton(font.family).labeled("Font")
      if controls.expanded == .font { families(current: font.family) }
      if node.text != nil {
        controls.slider(.size, "Size", size, help: "The font's size in points. Or drag a corner in the picture")
      }
      controls.slider(
        .weight, "Weight", weight, help: "From thin to black, as far as the font has them: 400 is regular, and 700 bold"
      )
      controls.segments(.slant, "Style", slants, change.italic.or(font.italic ?? false))
      controls.slider(.tracking, "Letter space", tracking, help: "Room between the letters, as a share of the size")
      controls.slider(.leading, "Line space", leading, help: "Room between the lines, as a share of the size")
      if case .text(let text, let alignment) = node.kind {
        let alignments: [Choice<SceneAlignment>] = [
          Choice(.leading, "Left", "Lines start together"), Choice(.center, "Centre", "Lines are centred"),
          Choice(.trailing, "Right", "Lines end together"),
        ]
        controls.segments(
          .alignment, "Lines", alignments, Binding(alignment, edit: { .kind(.text(text, alignment: $0)) }))
      }
      // It comes last, so that no slider moves under the pointer when it appears.
      if let full = node.fullSize {
        Note(text: "Smaller to fit the canvas. It goes back to \(full.fontSize.fixed(0)) when there is room.")
      }
    }
  }

  /// In hundredths of the size, which stay the same when a line is made smaller to fit.
  private func spacing(_ points: Binding<Double>, em: Double, range: ClosedRange<Double>) -> Number {
    let share = points.map({ (200 * $0 / em).rounded() / 2 }, back: { ($0 * em).rounded() / 100 })
    return Number(of: share, range: range, limits: -1000...1000, unit: "%")
  }

  private func familyButton(_ family: String?) -> some View {
    let help = "Opens the list of fonts. Or drop a font file on the window"
    return HStack {
      Text((family.map(Files.name) ?? "Standard").abridged(to: 24)).fixedSize()
        .font(family.map { FontList.font(for: $0, size: 13) } ?? .system(size: 13))
      Spacer()
      Text(controls.expanded == .font ? "Close" : "Choose").font(Theme.smallFont).foregroundStyle(Theme.accent)
        .fixedSize()
    }
    .padding(.horizontal, 8)
    .frame(height: Theme.rowHeight)
    .background(Theme.raised(.white), in: Theme.corner)
    .focusRing(controls.isMarked(.font))
    .region(Hotspot(id: .font, help: help, behavior: .press(.toggleFonts)))
  }

  @ViewBuilder private func families(current: String?) -> some View {
    let matches = fonts.matches
    let search = Field(
      text: fonts.search, placeholder: "Search the fonts", submit: matches.first.map(use), set: Action.searchFonts)
    HStack(alignment: .top, spacing: 6) {
      controls.field(
        .fontSearch, search, help: "Type part of a name. Enter takes the first that is found",
        width: Theme.contentWidth - 62)
      controls.button(
        .fontSearch.item(.file), "File…", .choose(.font), help: "Uses a font file that is not installed",
        height: Theme.rowHeight)
    }
    controls.list(.fonts[fonts.search], count: matches.count, rows: 7, rowHeight: 28) { index in
      let family = matches[index]
      let hotspot = Hotspot(
        id: .font[family], help: "Uses \(family)", behavior: .press(use(family)), isCurrent: family == current)
      controls.listRow(hotspot, height: 28) {
        Text(family.abridged(to: 28)).font(FontList.font(for: family, size: 15)).fixedSize()
      }
    }
    .overlay { if matches.isEmpty { Note(text: "No installed font has that name.") } }
  }

  private func use(_ family: String) -> Action { .edit(.font(SceneFont(family: family))) }
}
