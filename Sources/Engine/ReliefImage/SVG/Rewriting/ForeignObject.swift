import ReliefGraphics
import ReliefSystem

extension SVGElement {
  /// Draws the empty boxes of HTML that Figma writes for an angular gradient and for a background blur.
  func drawForeignObject() {
    guard name == "foreignObject" else { return }
    // What follows it there is meant to be drawn instead.
    if let parent, parent.name == "switch" {
      return parent.become("switch", holding: parent.children.filter { $0 !== self })
    }
    let boxes = elements.dropFirst()
    let undrawable = Undrawable("the HTML in a <foreignObject>", fix: "Export it as a PDF or a PNG.")
    guard boxes.count <= 1, boxes.allSatisfy({ $0.name == "div" }), wholeText.allSatisfy(\.isWhitespace) else {
      return standIn(for: undrawable)
    }
    let box = boxes.first ?? SVGElement("div")
    let sides = zip(["width", "height"], [frame.size.width, frame.size.height]).map {
      CSS.number(box[$0], whole: $1) ?? $1
    }
    let area = Rect(size: Size(pointwiseMin(Point(sides), frame.size.diagonal)))
    guard let background = Self.background(box["background"] ?? "none", in: area) else {
      return standIn(for: Undrawable("the background \(box["background"] ?? "")", fix: "Export it as a PDF or a PNG."))
    }
    let outline = [Contour](basicShape: "inset(0 round \(box["border-radius"] ?? "0"))", in: area) ?? []
    let edge = SVGElement("g", ["clip-path": clip(to: outline, isEvenOdd: false), "opacity": box["opacity"]])
    (backdrop(filteredBy: box["backdrop-filter"]) + background).forEach(edge.append)
    let placed = SVGElement(
      "g", ["transform": Matrix(translation: frame.min).text, "clip-path": box["clip-path"]], children: [edge])
    undrawables += box.undrawables.map { Undrawable($0.error) }
    assign(["stroke": "none", "fill-opacity": "1", "backdrop-filter": box["backdrop-filter"] ?? "none"])
    become("g", holding: [placed])
  }

  /// What lies under it in the same group, seen through a filter.
  private func backdrop(filteredBy filter: String?) -> [SVGElement] {
    guard let filter, let parent else { return [] }
    let under = parent.children.prefix { $0 !== self }.filter {
      $0.isDrawnInPlace && $0["backdrop-filter"] ?? "none" == "none"
    }
    let copies = under.map { SVGElement("use", ["href": $0["id"].map { "#" + $0 } ?? $0.identify()]) }
    let paint = [
      "stroke": parent.inherited("stroke") ?? "none", "fill-opacity": parent.inherited("fill-opacity") ?? "1",
    ]
    let back = ((transform ?? .identity) * Matrix(translation: frame.min)).inverse
    return [SVGElement("g", paint.merging(["filter": filter, "transform": back.text]) { $1 }, children: copies)]
  }

  /// Nil unless it is a colour or a conic gradient.
  private static func background(_ value: String, in area: Rect) -> [SVGElement]? {
    if value == "none" { return [] }
    if let (name, arguments) = CSS.call(value), name == "conic-gradient" {
      return ConicGradient(arguments, in: area)?.wedges
    }
    return CSSColor(value).map { [SVGElement("rect", area.attributes.merging(["fill": $0.text]) { $1 })] }
  }
}
