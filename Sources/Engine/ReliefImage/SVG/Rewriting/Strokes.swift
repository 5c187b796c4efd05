import ReliefGraphics
import ReliefSystem

extension SVGElement {
  /// librsvg draws nothing of a polygon that ends in half a point.
  func dropOddCoordinate() {
    guard let numbers = self["points"].flatMap({ CSS.numbers($0) }), numbers.count % 2 == 1 else { return }
    self["points"] = numbers.dropLast().map(\.description).joined(separator: " ")
  }

  /// Gives dashes that are shares of a `pathLength` their true lengths.
  func applyPathLength() {
    guard isShape, let claimed = CSS.number(self["pathLength"]), claimed > 0 else { return }
    scale(["stroke-dasharray", "stroke-dashoffset"], by: contours.length / claimed)
  }

  /// Gives a `non-scaling-stroke` the width that it has on the page at the file's own size.
  func applyVectorEffect() {
    guard isShape, attributes.removeValue(forKey: "vector-effect") == "non-scaling-stroke" else { return }
    let toPage = lineage.reduce(Matrix.identity) { inner, element in
      element.placement * Matrix(translation: element.name == "use" ? element.point("x", "y") : .zero) * inner
    }
    guard toPage.inverse.isFinite, inherited("stroke") ?? "none" != "none" else { return }
    let zoom = abs(toPage.determinant).squareRoot()
    if [Point(toPage.x.x, toPage.y.x), Point(toPage.x.y, toPage.y.y)].allSatisfy({ abs($0.length / zoom - 1) < 0.01 }) {
      return scale(["stroke-width", "stroke-dasharray", "stroke-dashoffset"], by: 1 / zoom)
    }
    // A pen that is not to be stretched has to draw in the page's own coordinates.
    let outline = contours.map { $0.mapPoints(toPage.project) }.pathData
    let stroke = SVGElement("path", ["d": outline, "transform": toPage.inverse.text, "fill": "none"])
    become("g", holding: [SVGElement("path", ["d": contours.pathData, "stroke": "none"]), stroke])
  }

  private func scale(_ properties: [String], by factor: Double) {
    for property in properties {
      guard let lengths = lengths(inherited(property) ?? Self.initialValues[property]) else { continue }
      self[property] = lengths.map { ($0 * factor).description }.joined(separator: " ")
    }
  }
}
