import ReliefGraphics
import ReliefSystem

extension SVGElement {
  private static let transformParts: [String] = ["translate", "rotation", "scale", "transform"]

  /// All of its transforms about their origin. Nil if one has perspective, or makes no sense.
  var transform: Matrix? {
    guard Self.transformParts.contains(where: { self[$0] != nil }) else { return .identity }
    let box = box(named: self["transform-box"] ?? "view-box")
    let calls = zip(Self.transformParts, ["translate", "rotate", "scale", nil]).compactMap { property, function in
      self[property].flatMap { value in value == "none" ? nil : function.map { "\($0)(\(value))" } ?? value }
    }
    let origin = CSS.position(CSS.words(self["transform-origin"] ?? "0 0"), in: box) ?? box.min
    return Matrix(transform: calls.joined(), whole: box.size.diagonal, em: fontSize)?.about(origin)
  }

  /// librsvg knows neither CSS's own functions nor their origin, so each element gets one plain matrix.
  func flattenTransform() {
    guard Self.transformParts.contains(where: { self[$0] != nil }) else { return }
    let matrix = transform
    // Browsers ignore any other transform that makes no sense.
    if let text = self["transform"] ?? self["rotation"], matrix == nil,
      text.firstRange(of: "3d") ?? text.firstRange(of: "perspective") != nil
    {
      undrawables.append(Undrawable("the transform \(text)"))
    }
    for name in Self.transformParts + ["transform-origin", "transform-box"] { self[name] = nil }
    // librsvg gives up on a matrix that flattens everything.
    if matrix?.inverse.isFinite == false { self["display"] = "none" } else { self["transform"] = matrix?.text }
  }

  /// A browser treats the root as a box on a page: it has a background, and turns about its middle.
  func moveRootStylesInside() {
    guard (Self.transformParts + ["background", "clip-path"]).contains(where: { self[$0] != nil }) else { return }
    let page = viewBox ?? Rect(size: viewport)
    let content = SVGElement("g", children: children)
    if let background = self["background"], background != "none" {
      let box = SVGElement("div", ["background": background])
      content.become("g", holding: [SVGElement("foreignObject", page.attributes, children: [box])] + children)
    }
    // Moving or scaling it only places it on the page that it was copied from.
    if var turn = transform, abs(abs(turn.determinant) - 1) < 1e-3 {
      (turn.x.z, turn.y.z) = (0, 0)
      content["transform"] = turn.about(page.center).text
    }
    for name in Self.transformParts { self[name] = nil }
    become("svg", holding: [content])
    if let shape = self["clip-path"],
      let onPage = [Contour](basicShape: shape, in: Rect(size: declaredSize ?? viewport))
    {
      content["clip-path"] = clip(to: onPage.map { $0.mapPoints(placement.inverse.project) }, isEvenOdd: false)
      self["clip-path"] = nil
    }
  }
}
