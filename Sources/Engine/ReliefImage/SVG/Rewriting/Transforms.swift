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

extension Matrix {
  /// - Parameters:
  ///   - transform: A list of SVG's or CSS's functions.
  ///   - whole: What a translation by 100% stands for.
  ///   - em: The font's size.
  init?(transform: String, whole: Point = .one, em: Double = 16) {
    self = .identity
    for part in transform.split(separator: ")") {
      guard let (name, arguments) = CSS.call(part.drop { $0 == "," || $0.isWhitespace } + ")") else { continue }
      let wholes = name == "translatey" ? Point(whole.y, whole.x) : name.hasPrefix("translate") ? whole : .one
      guard let numbers = CSS.numbers(arguments, wholes: wholes, em: em), let step = Matrix(name, numbers) else {
        return nil
      }
      self = self * step
    }
  }

  private init?(_ function: String, _ n: [Double]) {
    func slope(_ degrees: Double) -> Double { tan(degrees * .pi / 180) }
    switch (function, n.count) {
    case ("matrix", 6): self.init(axes: [n[0], n[1]], [n[2], n[3]], translation: [n[4], n[5]])
    case ("matrix3d", 16) where n[3] == 0 && n[7] == 0:
      self.init(axes: [n[0], n[1]], [n[4], n[5]], translation: [n[12], n[13]])
    case ("translate", 1), ("translatex", 1): self.init(translation: [n[0], 0])
    case ("translate", 2...3), ("translate3d", 3): self.init(translation: [n[0], n[1]])
    case ("translatey", 1): self.init(translation: [0, n[0]])
    case ("translatez", 1), ("scalez", 1): self = .identity
    case ("scale", 1...3), ("scale3d", 3): self.init(scale: Point(n[0], n[n.count > 1 ? 1 : 0]))
    case ("scalex", 1): self.init(scale: Point(n[0], 1))
    case ("scaley", 1): self.init(scale: Point(1, n[0]))
    case ("rotate", 1), ("rotatez", 1): self.init(degrees: n[0])
    case ("rotate", 3): self = Matrix(degrees: n[0]).about([n[1], n[2]])
    case ("rotatex", 1): self.init(scale: Point(1, cos(n[0] * .pi / 180)))
    case ("rotatey", 1): self.init(scale: Point(cos(n[0] * .pi / 180), 1))
    case ("skew", 1...2), ("skewx", 1): self.init(axes: [1, n.count > 1 ? slope(n[1]) : 0], [slope(n[0]), 1])
    case ("skewy", 1): self.init(axes: [1, slope(n[0])], [0, 1])
    default: return nil
    }
  }
}
