import ReliefGraphics
import ReliefText

extension TextLayout {
  /// Makes a `<text>` and its spans into groups, which hand their styles down to the paths of the letters.
  func draw(in text: SVGElement) {
    let drawn = characters.filter { $0.placement != nil }
    // Gradients, filters and origins go by the box of the whole line, which is larger than its ink.
    let box = Rect(around: drawn.flatMap(\.corners))
    for (node, characters) in Dictionary(grouping: drawn, by: \.node) { Self.draw(characters, as: node, in: box) }
    for (span, _) in spans {
      span.name = "g"
      span["href"] = nil
      if span !== text { span["transform"] = nil }
    }
    if !drawn.isEmpty {
      text.append(SVGElement("rect", box.attributes.merging(["visibility": "hidden", "stroke": "none"]) { $1 }))
    }
    text.castTextShadow()
  }

  private static func draw(_ characters: [TextCharacter], as node: SVGElement, in box: Rect) {
    let outlines = [characters.flatMap(\.decorations), characters.flatMap(\.outline)].filter { !$0.isEmpty }
    node.become("g", holding: outlines.map { SVGElement("path", ["d": $0.pathData]) } + characters.compactMap(\.image))
    node.attributes = ["fill-rule": "nonzero", "clip-rule": "nonzero", "shape-rendering": "auto"]
    for name in ["marker-start", "marker-mid", "marker-end"] { node[name] = "none" }
    node.stretchGradients(over: box)
    node.undrawables += characters.compactMap { $0.letter?.fault }.prefix(1).map { Undrawable($0) }

    // As browsers do, where the family has no bold face.
    let tooLight = characters.filter { $0.letter?.needsThickening == true }
    guard let size = tooLight.first?.style.size else { return }
    let edge = [
      "d": tooLight.flatMap(\.outline).pathData, "fill": "none", "stroke": node.inherited("fill") ?? "black",
      "stroke-opacity": node.inherited("fill-opacity") ?? "1", "stroke-width": (size / 32).description,
      "stroke-linejoin": "miter", "stroke-dasharray": "none",
    ]
    node.become("g", holding: [SVGElement("path", edge)] + node.children)
  }
}

extension TextCharacter {
  /// From ems.
  private var matrix: Matrix { (placement ?? .identity) * Matrix(scale: scale) }

  fileprivate var corners: [Point] {
    Rect(min: [0, -ascent], max: [letter?.advance ?? 0, descent]).corners.map(matrix.project)
  }

  fileprivate var outline: [Contour] { letter?.outline.mapPoints(matrix.project).contours ?? [] }

  /// For a letter of a colour font.
  fileprivate var image: SVGElement? {
    guard let (pixels, frame) = letter?.picture else { return nil }
    let content = ["href": pixels.asDataURL, "transform": matrix.text, "preserveAspectRatio": "none"]
    return SVGElement("image", frame.attributes.merging(content) { $1 })
  }

  /// Its share of the lines under, over and through it, about where browsers put those.
  fileprivate var decorations: [Contour] {
    let kinds = Set(span.lineage.flatMap { CSS.words($0["text-decoration"] ?? "") })
    let tops = ["underline": 0.075, "overline": -0.05 - ascent, "line-through": -0.375 * ascent]
    return tops.filter { kinds.contains($0.key) }.map { _, top in
      let line = Rect(origin: [0, top * style.size], size: Size(width: advance, height: style.size / 12))
      return Contour(through: line.corners.map((placement ?? .identity).project), isClosed: true)
    }
  }
}

extension SVGElement {
  fileprivate func castTextShadow() {
    guard let shadows = inherited("text-shadow"), shadows != "none", self["filter"] == nil else { return }
    self["filter"] = CSS.split(shadows, at: ",").map { shadow in
      // A text's shadow gives a radius, where a filter's gives half of that.
      let words = CSS.words(shadow)
      let lengths = zip(words.compactMap { CSS.number($0, em: fontSize) }, [1, 1, 0.5]).map { "\($0 * $1)" }
      return "drop-shadow(\((lengths + words.filter { CSS.number($0) == nil }).joined(separator: " ")))"
    }.joined(separator: " ")
  }
}

extension Path {
  fileprivate var contours: [Contour] {
    elements.reduce(into: []) { contours, element in
      switch element {
      case .move(let point): contours.append(Contour(through: [point], isClosed: true))
      case .line(let point): contours[contours.count - 1].addLine(to: point)
      case .curve(let point, let a, let b): contours[contours.count - 1].addCurve(to: point, control1: a, control2: b)
      }
    }
  }
}
