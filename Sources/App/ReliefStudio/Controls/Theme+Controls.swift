import ReliefSystem
import ReliefUI
import ReliefWindow

/// Controls are cut into and raised from the panel, like everything else that Relief draws.
extension Theme {
  static let accent: Color = .blue
  static let fontSize: Double = 12.5
  static let font: Font = .system(size: fontSize)
  static let smallFont: Font = .system(size: 11)

  static let panelWidth: Double = 320
  static let margin: Double = 16
  static let contentWidth: Double = panelWidth - 2 * margin
  static let labelWidth: Double = 82
  /// What is left of a row beside its label.
  static let controlWidth: Double = contentWidth - labelWidth
  static let rowHeight: Double = 26
  static let corner: RoundedRectangle = RoundedRectangle(cornerRadius: 7)

  static let hovered: Color = Color(levels: [241, 242, 246])
  static let sunken: AnyShapeStyle = hovered.shadow(.inner(color: .black.opacity(0.2), radius: 1.3, y: 1))

  static func raised(_ style: some ShapeStyle) -> AnyShapeStyle {
    style.shadow(.drop(color: .black.opacity(0.32), radius: 0.6))
      .shadow(.drop(color: .black.opacity(0.16), radius: 1.4, y: 1))
  }
}

extension View {
  func ring(_ isShown: Bool, width: Double = 2.5, color: Color = Theme.accent.opacity(0.45)) -> some View {
    background { if isShown { RoundedRectangle(cornerRadius: 7 + width).fill(color).padding(-width) } }
  }

  /// Dark and set off by white, so that it shows round a blue button and is not taken for the choice.
  func focusRing(_ isShown: Bool) -> some View {
    ring(isShown, width: 2, color: .white).ring(isShown, width: 4, color: Theme.text)
  }

  /// A row of the panel: its name, and then the view.
  func labeled(_ label: String) -> some View {
    HStack(alignment: .top, spacing: 0) {
      Text(label).foregroundStyle(Theme.quietText)
        .frame(width: Theme.labelWidth, height: Theme.rowHeight, alignment: .leading)
      frame(width: Theme.controlWidth, alignment: .leading)
    }
  }
}

/// Rows under a divider and a title.
struct PanelSection<Content: View>: View {
  var title: String?
  @ViewBuilder let content: Content

  var body: some View {
    VStack(spacing: 0) {
      ShadowComponent(direction: .downward, height: 7).opacity(0.4)
      VStack(alignment: .leading, spacing: 6) {
        if let title { Text(title).fontWeight(.semibold).padding(.bottom, 2) }
        content
      }
      .frame(width: Theme.contentWidth, alignment: .leading)
      .padding(.top, 5)
      .padding(.bottom, 13)
    }
  }
}

/// Rows of so many tiles, spread across the panel.
struct TileGrid<Item, Tile: View>: View {
  let items: [Item]
  let columns: Int
  let spacing: Double
  let tile: (Item) -> Tile

  var body: some View {
    ForEach(Array(stride(from: 0, to: items.count, by: columns))) { start in
      HStack(spacing: spacing) { ForEach(items[start...].prefix(columns), content: tile) }.padding(.top, 3)
    }
  }
}

/// A line or two of quiet explanation.
struct Note: View {
  let text: String

  var body: some View { Text(text).font(.system(size: 11.5)).foregroundStyle(Theme.quietText) }
}

extension String {
  /// On one line of at most so many characters. A file's name keeps its extension.
  func abridged(to length: Int) -> String {
    let line = String(unicodeScalars.prefix(8 * length)).split(whereSeparator: \.isWhitespace).joined(separator: " ")
      .printable
    guard line.count > length else { return line }
    let ending = FileChooser.Purpose.open.suffixes.contains(Files.suffix(of: line)) ? Files.suffix(of: line) : ""
    return line.prefix(max(length - 1 - ending.count, 1)) + "…" + line.suffix(ending.count)
  }

  var capitalizedFirst: String { prefix(1).uppercased() + dropFirst() }
}
