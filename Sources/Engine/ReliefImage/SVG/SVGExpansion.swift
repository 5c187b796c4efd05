/// How deep an SVG file's elements and `<use>` links nest, and how many copies the links make.
///
/// librsvg follows both by recursion with no limit on depth, and draws half a million copies before it gives up on
/// links that multiply. A file of a few lines could thus overflow the stack, or take minutes to fail.
struct SVGExpansion {
  private typealias Cost = (depth: Int, copies: Int)

  static let mostDepth: Int = 256
  static let tooDeep: String = "nests deeper than the limit of \(mostDepth) levels"
  /// librsvg's own limit.
  private static let mostCopies: Int = 500_000

  let depth: Int
  let copies: Int

  init(of root: SVGElement) {
    var known: [SVGElement: Cost] = [:]
    func cost(of element: SVGElement, at level: Int) -> Cost {
      if let cost = known[element] { return cost }
      guard level <= Self.mostDepth else { return (1, 0) }
      // A link back to this element is a cycle, which librsvg skips.
      known[element] = (0, 0)
      let linked = element.name == "use" ? element.target() : nil
      var total: Cost = (0, linked == nil ? 0 : 1)
      for part in element.children.filter({ $0.name != SVGElement.textName }) + (linked.map { [$0] } ?? []) {
        let cost = cost(of: part, at: level + 1)
        let isDrawn = part == linked || part.name != "defs" && part.name != "symbol"
        total.depth = max(total.depth, cost.depth + 1)
        total.copies = min(total.copies + (isDrawn ? cost.copies : 0), Self.mostCopies + 1)
      }
      known[element] = total
      return total
    }
    (depth, copies) = cost(of: root, at: 0)
  }

  /// What is too much about the file, as words that follow "this SVG file", or nil if nothing is.
  var excess: String? {
    if depth > Self.mostDepth { return Self.tooDeep }
    return copies > Self.mostCopies ? "draws more than the limit of 500,000 copies through <use>" : nil
  }
}
