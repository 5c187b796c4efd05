import ReliefGraphics

extension SVGElement {
  /// librsvg ends the whole program when it is to repeat an area of a filter that is empty, or is off the page.
  func checkTile() {
    guard name == "feTile", let steps = parent?.children.prefix(while: { $0 !== self }) else { return }
    let page = lineage.compactMap(\.viewBox).first ?? Rect(size: viewport)
    let isEmpty = steps.contains { step in
      func length(_ name: String, _ axis: Int) -> Double? { CSS.number(step[name], whole: page.size.diagonal[axis]) }
      let corner = Point(length("x", 0) ?? page.min.x, length("y", 1) ?? page.min.y)
      let size = Size(width: length("width", 0) ?? page.size.width, height: length("height", 1) ?? page.size.height)
      return Rect(origin: corner, size: size).intersection(page.expanded(by: page.size.diagonal.max() / 2)).isEmpty
    }
    if isEmpty { standIn(for: Undrawable("an <feTile> of an empty area")) }
  }
}
