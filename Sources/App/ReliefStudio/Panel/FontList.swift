import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefText
import ReliefUI
import Synchronization

/// The installed fonts that a search finds. Those that have the text's letters come first.
struct FontList {
  private static let legibility: Mutex<[String: Bool]> = Mutex([:])

  var search: String = ""
  private var families: [String] = []

  init() {}

  init(for text: String) {
    let suited = FontCatalog.families(covering: String(text.prefix(200)))
    let others = Set(FontCatalog.families()).subtracting(suited)
    families = ["sans-serif", "serif", "monospace"] + suited + others.sorted()
  }

  var matches: [String] {
    let words = search.lowercased().split(separator: " ")
    let found = families.filter { family in words.allSatisfy { Array(family.lowercased().utf8).find(String($0)) != nil }
    }
    let isBest = { [typed = search.lowercased()] (family: String) in family.lowercased().hasPrefix(typed) }
    return found.filter(isBest) + found.filter { !isBest($0) }
  }

  /// The font to show a family's name in: its own, unless that cannot be opened or read.
  static func font(for family: String, size: Double) -> Font {
    isLegible(family) ? .custom(family, size: size) : .system(size: 13)
  }

  /// Where pictures or Greek stand in for the alphabet, an x is taller than a capital, or a full stop nearly as tall.
  static func isLegible(_ family: String) -> Bool {
    let font = FontDescription(family: family, size: 100)
    let blocks = ["x", "L", "."].compactMap { try? Typesetter.layout($0, font: font, width: .infinity, alignment: 0) }
    guard blocks.count == 3 else { return false }
    if let known = legibility.withLock({ $0[family] }) { return known }
    let heights = blocks.map { Silhouette.figure(FigureReference($0), scale: .one).inkBounds.size.height }
    let verdict = heights[0] < 1.15 * heights[1] && heights[2] < 0.6 * heights[1]
    legibility.withLock { $0[family] = verdict }
    return verdict
  }
}
