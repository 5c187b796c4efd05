/// The nesting of an SVG file's elements and `<use>` links, from a quick look at its tags.
///
/// librsvg follows both by recursion with no limit on depth, and draws half a million copies before it gives up on
/// links that multiply. A file of a few lines could thus overflow the stack, or take minutes to fail.
struct SVGOutline {
  static let mostDepth: Int = 256
  /// librsvg's own limit.
  static let mostCopies: Int = 500_000

  private struct Element {
    var children: [Int] = []
    /// The id that a `<use>` draws a copy of.
    var target: ArraySlice<UInt8>?
    /// Whether it is drawn only through a link.
    var isDefinition: Bool = false
  }

  private typealias Cost = (depth: Int, copies: Int)

  /// The first stands for the document. Elements that neither hold others nor link to them are left out.
  private var elements: [Element] = [Element()]
  private var ids: [ArraySlice<UInt8>: Int] = [:]

  init(_ text: [UInt8]) {
    var (open, position) = ([0], 0)
    while let start = text[position...].firstIndex(of: UInt8(ascii: "<")) {
      if let ending = [("<!--", "-->"), ("<![CDATA[", "]]>")].first(where: { text.has($0.0, at: start) })?.1 {
        position = text.find(ending, from: start)?.upperBound ?? text.count
        continue
      }
      let tag = Tag(in: text, at: start)
      position = tag.end
      if text.has("</", at: start) {
        if open.count > 1 { open.removeLast() }
      } else if !text.has("<!", at: start) && !text.has("<?", at: start) && (!tag.isEmpty || tag.isNamed("use")) {
        elements[open[open.count - 1]].children.append(elements.count)
        if let id = tag.id, ids[id] == nil { ids[id] = elements.count }
        if !tag.isEmpty { open.append(elements.count) }
        let target = tag.isNamed("use") ? tag.link?.dropFirst() : nil
        elements.append(Element(target: target, isDefinition: tag.isNamed("defs") || tag.isNamed("symbol")))
        if open.count > Self.mostDepth + 1 { return }
      }
    }
  }

  /// What is too much about the file, as words that follow "this SVG file", or nil if nothing is.
  var excess: String? {
    var known = [Cost?](repeating: nil, count: elements.count)
    func cost(of index: Int, at level: Int) -> Cost {
      if let cost = known[index] { return cost }
      guard level <= Self.mostDepth else { return (1, 0) }
      // A link back to this element is a cycle, which librsvg skips.
      known[index] = (0, 0)
      var total: Cost = (0, elements[index].target == nil ? 0 : 1)
      let linked = elements[index].target.flatMap { ids[$0] }
      for part in elements[index].children + (linked.map { [$0] } ?? []) {
        let cost = cost(of: part, at: level + 1)
        let copies = elements[part].isDefinition && part != linked ? 0 : cost.copies
        total = (max(total.depth, cost.depth + 1), min(total.copies + copies, Self.mostCopies + 1))
      }
      known[index] = total
      return total
    }
    let (depth, copies) = cost(of: 0, at: 0)
    if depth > Self.mostDepth { return "nests deeper than the limit of \(Self.mostDepth) levels" }
    return copies > Self.mostCopies ? "draws more than the limit of 500,000 copies through <use>" : nil
  }
}

/// The parts of a tag that matter to the outline.
private struct Tag {
  private let name: ArraySlice<UInt8>
  private(set) var id: ArraySlice<UInt8>?
  private(set) var link: ArraySlice<UInt8>?
  /// Whether it closes itself.
  let isEmpty: Bool
  let end: Int

  init(in text: [UInt8], at start: Int) {
    func isBreak(_ byte: UInt8) -> Bool { byte <= UInt8(ascii: " ") || "/<>=".utf8.contains(byte) }
    name = text[(start + 1)...].prefix { !isBreak($0) }
    var (position, word) = (name.endIndex, name)
    while position < text.count && text[position] != UInt8(ascii: ">") && text[position] != UInt8(ascii: "<") {
      let byte = text[position]
      if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "'") {
        let value = text[(position + 1)...].prefix { $0 != byte }
        if Self.isName(word, "id") { id = value }
        if Self.isName(word, "href") { link = value }
        position = min(value.endIndex + 1, text.count)
      } else if isBreak(byte) {
        position += 1
      } else {
        word = text[position...].prefix { !isBreak($0) }
        position = word.endIndex
      }
    }
    (isEmpty, end) = (text[position - 1] == UInt8(ascii: "/"), position)
  }

  func isNamed(_ wanted: String) -> Bool { Self.isName(name, wanted) }

  /// With or without a prefix.
  private static func isName(_ word: ArraySlice<UInt8>, _ wanted: String) -> Bool {
    word[(word.lastIndex(of: UInt8(ascii: ":")).map { $0 + 1 } ?? word.startIndex)...].elementsEqual(wanted.utf8)
  }
}
