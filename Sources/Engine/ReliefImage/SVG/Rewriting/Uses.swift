import ReliefSystem

extension SVGElement {
  /// Keeps a file that is made to multiply from doing so.
  private static let mostCopies: Int = 50_000

  /// Gives each `<use>` of a `<symbol>` or an `<svg>` the viewport that the standard describes. librsvg clips it in the
  /// wrong place.
  func giveUsesTheirViewports() {
    var contents: [SVGElement: String] = [:]
    for use in elements where use.name == "use" {
      guard let symbol = use.target(), ["symbol", "svg"].contains(symbol.name), !use.lineage.contains(symbol) else {
        continue
      }
      if contents[symbol] == nil {
        let content = SVGElement("g", children: symbol.children)
        symbol.become(symbol.name, holding: [content])
        contents[symbol] = content.identify()
      }
      let viewport = SVGElement("svg", symbol.attributes, children: [SVGElement("use", ["href": contents[symbol]])])
      for side in ["width", "height"] { viewport[side] = use[side] ?? symbol[side] }
      if symbol.name == "symbol" { viewport["display"] = nil }
      use["href"] = define(viewport, in: use)
    }
  }

  /// What a `<use>` draws inherits from the `<use>`. Where that matters to Relief's own rewriting, and not only to
  /// librsvg, each gets a copy of its own.
  func copyWhatUsesDraw() {
    var known: [SVGElement: Bool] = [:]
    func dependsOnPlace(_ element: SVGElement) -> Bool {
      if let answer = known[element] { return answer }
      known[element] = false
      let answer =
        element.name == "text" || element["vector-effect"] != nil || element["pathLength"] != nil
        || element.attributes.contains { $0 != "href" && Array($1.utf8).find("var(") != nil }
        || (element.children + [element.target()].compactMap { $0 }).contains(where: dependsOnPlace)
      known[element] = answer
      return answer
    }
    var pending = elements.filter { $0.name == "use" }.map { (use: $0, within: [SVGElement]()) }
    var copied = 0
    while let (use, within) = pending.popLast() {
      guard let target = use.target(), dependsOnPlace(target), !(within + use.lineage).contains(target) else {
        continue
      }
      guard copied < Self.mostCopies else {
        return undrawables.append(Undrawable("over 50,000 copies of text or variables"))
      }
      let copy = target.copy()
      use["href"] = define(copy, in: use)
      copied += copy.elements.count
      pending += copy.elements.filter { $0.name == "use" }.map { ($0, within + [target]) }
    }
  }
}
