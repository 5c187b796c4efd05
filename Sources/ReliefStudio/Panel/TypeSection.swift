import ReliefScene
import ReliefSystem
import ReliefText
import ReliefUI
import ReliefWindow

/// The installed fonts that a search finds. Those that have the text's letters come first.
final class FontList {
  let window: ListWindow = ListWindow()
  var search: String = "" {
    didSet { if search != oldValue { window.rewind() } }
  }
  private var families: [String] = []

  func prepare(for text: String) {
    let suited = FontCatalog.families(covering: text)
    let others = Set(FontCatalog.families()).subtracting(suited)
    families = ["sans-serif", "serif", "monospace"] + suited + others.sorted()
    search = ""
    window.rewind()
  }

  var matches: [String] {
    let words = search.lowercased().split(separator: " ").map { Array($0.utf8) }
    let found = families.filter { family in words.allSatisfy { Array(family.lowercased().utf8).contains(slice: $0) } }
    let isBest = { [typed = search.lowercased()] (family: String) in family.lowercased().hasPrefix(typed) }
    return found.filter(isBest) + found.filter { !isBest($0) }
  }
}

extension [UInt8] {
  fileprivate func contains(slice: [UInt8]) -> Bool { indices.contains { self[$0...].starts(with: slice) } }
}

/// The font of the selected text, or of all the text in a group.
struct TypeSection: View {
  private static let list: String = "fonts"
  private static let searchField: String = "font-search"

  let panel: Panel

  private var controls: Controls { panel.controls }
  private var editor: Editor { panel.editor }
  private var path: NodePath { editor.selection + (editor.node.firstPath { $0.text != nil } ?? []) }
  private var font: SceneFont { editor.document.style(at: path).font }

  var body: some View {
    let font = font
    let em = font.size ?? SceneFont.defaultSize
    let size = Number(value: em, range: 6...800, limits: 1...10_000, favoursSmallValues: true) {
      editor.scaleSelection(by: $0 / em)
    }
    let weight = Number(value: Double(font.weight ?? 400), range: 100...900, step: 100) {
      set(\.font.weight, to: Int($0))
    }
    let step = em < 50 ? 0.1 : 1
    let tracking = Number(value: font.tracking ?? 0, range: -0.1 * em...0.5 * em, limits: -1e4...1e4, step: step) {
      set(\.font.tracking, to: $0)
    }
    let leading = Number(value: font.lineSpacing ?? 0, range: -0.5 * em...em, limits: -1e4...1e4, step: step) {
      set(\.font.lineSpacing, to: $0)
    }
    let slants = [
      Choice(false, "Upright", "The font's ordinary letters"), Choice(true, "Italic", "The font's italic letters"),
    ]
    PanelSection(title: "Type") {
      familyButton(font.family).labeled("Font")
      if controls.expanded == Self.list { families(current: font.family) }
      if editor.node.text != nil {
        controls.slider("size", "Size", size, help: "The font's size in points. Or drag a corner in the picture")
      }
      controls.slider(
        "weight", "Weight", weight,
        help: "From thin to black, as far as the font has them: 400 is regular, and 700 bold")
      controls.segments("slant", slants, current: font.italic == true) { set(\.font.italic, to: $0) }.labeled("Style")
      controls.slider("tracking", "Letter space", tracking, help: "Tracking: points added between the letters")
      controls.slider("leading", "Line space", leading, help: "Points added between the lines, where there are several")
      if case .text(let text, let alignment) = editor.node.kind {
        let alignments: [Choice<SceneAlignment>] = [
          Choice(.leading, "Left", "Lines start together"), Choice(.center, "Centre", "Lines are centred"),
          Choice(.trailing, "Right", "Lines end together"),
        ]
        controls.segments("align", alignments, current: alignment) { editor.node.kind = .text(text, alignment: $0) }
          .labeled("Lines")
      }
    }
  }

  private func set<Value>(_ key: WritableKeyPath<SceneNode, Value?>, to value: Value) {
    // Making the text smaller scales its spacing too, but the value that was chosen must stand.
    for _ in 0..<3 {
      editor.set(key, to: value)
      editor.keepTextOnCanvas()
    }
    editor.set(key, to: value)
  }

  private func familyButton(_ family: String?) -> some View {
    let toggle = Hotspot.Action.press {
      guard controls.expanded != Self.list else { return controls.expanded = nil }
      controls.expanded = Self.list
      panel.fonts.prepare(for: String((editor.document.content[path].text ?? "").prefix(200)))
      controls.beginTyping(in: Self.searchField, over: "")
    }
    return HStack {
      Text((family.map(Files.name) ?? "Standard").abridged(to: 24)).font(Self.face(family, size: 13)).fixedSize()
      Spacer()
      Text(controls.expanded == Self.list ? "Close" : "Choose").font(Theme.smallFont).foregroundStyle(Theme.accent)
        .fixedSize()
    }
    .padding(.horizontal, 8)
    .frame(height: Theme.rowHeight)
    .background(Theme.raised(.white), in: Theme.corner)
    .ring(controls.isMarked("font"))
    .region(Hotspot(id: "font", help: "Opens the list of fonts. Or drop a font file on the window", action: toggle))
  }

  @ViewBuilder private func families(current: String?) -> some View {
    let matches = panel.fonts.matches
    let search = Field(
      text: panel.fonts.search, placeholder: "Search the fonts", submit: { panel.fonts.matches.first.map(use) }
    ) {
      panel.fonts.search = $0
    }
    HStack(alignment: .top, spacing: 6) {
      controls.field(
        Self.searchField, search, help: "Type part of a name. Enter takes the first that is found",
        width: Theme.contentWidth - 62)
      controls.button(
        "font-search.file", "File…", help: "Uses a font file that is not installed", height: Theme.rowHeight
      ) {
        panel.chooseFile(.font, use: panel.useFontFile)
      }
    }
    panel.fonts.window.view(Self.list, count: matches.count, rows: 7, rowHeight: 28) { index in
      let family = matches[index]
      let hotspot = Hotspot(
        id: "font-\(index)", help: "Uses \(family)", action: .press { use(family) }, isCurrent: family == current)
      controls.listRow(hotspot, height: 28) {
        Text(family.abridged(to: 28)).font(Self.face(family, size: 15)).fixedSize()
      }
    }
    .overlay { if matches.isEmpty { Note(text: "No installed font has that name.") } }
  }

  private func use(_ family: String) {
    panel.edit { _ throws(ReliefError) in try panel.useFont(family) }
  }

  /// A font that cannot be opened must not take the panel with it.
  private static func face(_ family: String?, size: Double) -> Font {
    let block = try? Typesetter.layout(
      "a", font: FontDescription(family: family, size: size), width: .infinity, alignment: 0)
    return block == nil ? .system(size: size) : family.map { .custom($0, size: size) } ?? .system(size: size)
  }
}
