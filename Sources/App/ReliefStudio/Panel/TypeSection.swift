import ReliefGraphics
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
  private var legibility: [String: Bool] = [:]

  func prepare(for text: String) {
    let suited = FontCatalog.families(covering: text)
    let others = Set(FontCatalog.families()).subtracting(suited)
    families = ["sans-serif", "serif", "monospace"] + suited + others.sorted()
    search = ""
    window.rewind()
  }

  /// The font to show a family's name in: its own, unless that cannot be opened or read.
  func face(_ family: String, size: Double) -> Font {
    isLegible(family) ? .custom(family, size: size) : .system(size: 13)
  }

  /// Where pictures or Greek stand in for the alphabet, an x is taller than a capital, or a full stop nearly as tall.
  func isLegible(_ family: String) -> Bool {
    let font = FontDescription(family: family, size: 100)
    let blocks = ["x", "L", "."].compactMap { try? Typesetter.layout($0, font: font, width: .infinity, alignment: 0) }
    guard blocks.count == 3 else { return false }
    if let known = legibility[family] { return known }
    let heights = blocks.map { Silhouette.figure(FigureReference($0), scale: .one).inkBounds.size.height }
    let verdict = heights[0] < 1.15 * heights[1] && heights[2] < 0.6 * heights[1]
    legibility[family] = verdict
    return verdict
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
  private var path: NodePath { editor.selection + (editor.node.firstText ?? []) }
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
    let tracking = spacing(\.font.tracking, font.tracking, range: -10...50)
    let leading = spacing(\.font.lineSpacing, font.lineSpacing, range: -50...100)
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
      controls.slider(
        "tracking", "Letter space", tracking, help: "Tracking: room between the letters, as a share of the size")
      controls.slider("leading", "Line space", leading, help: "Room between the lines, as a share of the size")
      if case .text(let text, let alignment) = editor.node.kind {
        let alignments: [Choice<SceneAlignment>] = [
          Choice(.leading, "Left", "Lines start together"), Choice(.center, "Centre", "Lines are centred"),
          Choice(.trailing, "Right", "Lines end together"),
        ]
        controls.segments("align", alignments, current: alignment) { editor.node.kind = .text(text, alignment: $0) }
          .labeled("Lines")
      }
      // It comes last, so that no slider moves under the pointer when it appears.
      if let full = editor.state.shrunk[editor.selection] {
        Note(text: "Smaller to fit the canvas. It goes back to \(full.size.fixed(0)) when there is room.")
      }
    }
  }

  /// In hundredths of the size, which stay the same when a line is made smaller to fit.
  private func spacing(_ key: WritableKeyPath<SceneNode, Double?>, _ points: Double?, range: ClosedRange<Double>)
    -> Number
  {
    let em = font.size ?? SceneFont.defaultSize
    return Number(value: (200 * (points ?? 0) / em).rounded() / 2, range: range, limits: -1000...1000, unit: "%") {
      set(key, to: ($0 * em).rounded() / 100)
    }
  }

  private func set<Value>(_ key: WritableKeyPath<SceneNode, Value?>, to value: Value) {
    editor.set(key, to: value)
    editor.keepTextOnCanvas()
  }

  private func familyButton(_ family: String?) -> some View {
    let toggle = Hotspot.Action.press {
      guard controls.expanded != Self.list else { return controls.expanded = nil }
      controls.expanded = Self.list
      panel.fonts.prepare(for: String((editor.document.content[path].text ?? "").prefix(200)))
      controls.beginTyping(in: Self.searchField, over: "")
    }
    return HStack {
      Text((family.map(Files.name) ?? "Standard").abridged(to: 24)).fixedSize()
        .font(family.map { panel.fonts.face($0, size: 13) } ?? .system(size: 13))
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
        Text(family.abridged(to: 28)).font(panel.fonts.face(family, size: 15)).fixedSize()
      }
    }
    .overlay { if matches.isEmpty { Note(text: "No installed font has that name.") } }
  }

  private func use(_ family: String) {
    panel.edit { _ throws(ReliefError) in try panel.useFont(family) }
  }
}
