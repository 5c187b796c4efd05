import ReliefGraphics
import ReliefSystem

extension SVGElement {
  private var isGradient: Bool { name == "linearGradient" || name == "radialGradient" }

  /// Itself, and the gradients from which it takes what it leaves out.
  private var templates: [SVGElement] { Array(sequence(first: self) { $0.target() }.prefix(16)) }

  /// The gradient's attributes, with those that it takes from others.
  private var wholeAttributes: [String: String] {
    templates.reduce([:]) { $0.merging($1.attributes) { own, _ in own } }
  }

  /// Nil for a colour's name, which it would take librsvg to look up.
  private static func unnamedColor(_ paint: String) -> CSSColor? {
    paint.hasPrefix("#") || paint.hasPrefix("rgba(") ? CSSColor(paint) : nil
  }

  /// Icon sets keep their bounds with a box of 1% opacity. Nobody sees that, but it would be part of the silhouette.
  /// A filter may make it seen.
  func hideIfGhost() {
    let faint = 0.0...0.02
    func isFaint(_ value: String?) -> Bool { CSS.number(value).map(faint.contains) == true }
    let fill = self["fill"].flatMap(Self.unnamedColor)
    let hasFaintFill = fill.map { faint.contains($0.alpha) } ?? false
    let properties = ["opacity", "fill-opacity", "stroke-opacity"].filter { isFaint(self[$0]) }
    guard !properties.isEmpty || hasFaintFill, inherited("filter") == nil else { return }
    for property in properties { self[property] = "0" }
    if hasFaintFill { self["fill"] = "transparent" }
  }

  /// Notes the paints that librsvg leaves out, and mends those that it cannot work out.
  func checkPaints() {
    for property in ["fill", "stroke"] {
      guard let server = target(of: property) else { continue }
      if server.name == "solidColor" || server.name == "solidcolor" { self[property] = server["solid-color"] }
      if ["meshgradient", "meshGradient", "mesh", "hatch"].contains(server.name) {
        undrawables.append(Undrawable("a <\(server.name)>", paint: property, fix: "Export it as a PDF or a PNG."))
      }
    }
    for property in ["mask", "offset-path"] {
      guard let value = self[property], value != "none", CSS.url(in: value)?.hasPrefix("#") != true else { continue }
      undrawables.append(Undrawable("the \(property) \(value)"))
    }
    // Editors leave links to templates that they have deleted, and librsvg then paints nothing.
    let isLinked =
      target().map { isGradient ? $0.isGradient : $0.name == name } == true && !templates.dropFirst().contains(self)
    if (isGradient || name == "pattern") && !isLinked { self["href"] = nil }
    if isGradient { mendIfCollapsed() }
  }

  /// Editors save a gradient that was dragged flat, or far away, with numbers that overflow cairo's.
  private func mendIfCollapsed() {
    let given = wholeAttributes
    // In some locales Sketch writes decimal commas, as in "scale(0,5, 1)".
    let text = given["gradientTransform"] ?? ""
    let withPoints = text.split(separator: ", ").map { $0.replacing(",", with: ".") }.joined(separator: " ")
    let matrix = Matrix(transform: text) ?? Matrix(transform: withPoints) ?? .identity
    self["gradientTransform"] = matrix.text
    let whole = given["gradientUnits"] == "userSpaceOnUse" ? viewport.diagonal : .one
    func point(_ x: String, _ y: String, unless usual: Point) -> Point {
      Point(
        CSS.number(given[x], whole: whole.x) ?? usual.x * whole.x,
        CSS.number(given[y], whole: whole.y) ?? usual.y * whole.y)
    }
    let inverse = matrix.inverse
    let stretch = SIMD4(matrix.x.x, matrix.x.y, matrix.y.x, matrix.y.y).length / abs(matrix.determinant).squareRoot()
    let distance = (inverse.project(whole / 2) - point("cx", "cy", unless: [0.5, 0.5])).length
    guard !(stretch < 300 && distance < 30_000 * point("r", "r", unless: [0.5, 0.5]).x) else { return }
    if name == "linearGradient" && inverse.isFinite {
      // The same gradient with no transform. Its offset is this row times a point.
      let (start, end) = (point("x1", "y1", unless: .zero), point("x2", "y2", unless: [1, 0]))
      let row = SIMD3(end - start, -((end - start) * start).sum()) / pow((end - start).length, 2) * inverse
      let step = Point(row.x, row.y) / (row.x * row.x + row.y * row.y)
      let ends = ["x1": -row.z * step.x, "y1": -row.z * step.y, "x2": (1 - row.z) * step.x, "y2": (1 - row.z) * step.y]
      assign(ends.mapValues(\.description))
      self["gradientTransform"] = Matrix.identity.text
    } else if let last = templates.lazy.compactMap({ $0.children.last { $0.name == "stop" } }).first {
      // All that it paints lies beyond its end. One that is quite flat paints nothing.
      become("linearGradient", holding: inverse.isFinite ? [last.copy()] : [])
      attributes = ["id": self["id"] ?? ""]
    }
  }

  /// Makes a gradient that would stretch over its own bounds stretch over `box`.
  func stretchGradients(over box: Rect) {
    for property in ["fill", "stroke"] {
      guard let gradient = lineage.first(where: { $0[property] ?? "inherit" != "inherit" })?.target(of: property),
        gradient.isGradient, gradient.wholeAttributes["gradientUnits"] != "userSpaceOnUse", !box.isEmpty
      else { continue }
      let given = gradient.wholeAttributes
      let copy = SVGElement(gradient.name, ["href": "#" + (gradient["id"] ?? ""), "gradientUnits": "userSpaceOnUse"])
      for name in ["x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy", "fr"] {
        copy[name] = (CSS.number(given[name]) ?? ["x2": 1, "cx": 0.5, "cy": 0.5, "r": 0.5][name])?.description
      }
      let own = given["gradientTransform"].flatMap { Matrix(transform: $0) } ?? .identity
      copy["gradientTransform"] = (Matrix(scale: box.size.diagonal, translation: box.min) * own).text
      self[property] = "url(\(define(copy)))"
    }
  }

  /// Whether any paint is black by name, and not just for want of one.
  var namesBlack: Bool {
    let shown = elements.filter { !$0.lineage.contains { $0.name == "mask" || $0.name == "clipPath" } }
    let paints = shown.flatMap { element in
      ["fill", "stroke", "color", "stop-color"].compactMap { element[$0] } + (element.name == "image" ? ["black"] : [])
    }
    return Set(paints).contains { paint in
      let color = Self.unnamedColor(paint)
      return paint.lowercased() == "black" || color.map { $0.alpha > 0 && $0.rgb.max() < 0.25 } == true
    }
  }
}
