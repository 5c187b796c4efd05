import ReliefSystem

extension StyleSheet {
  /// What a style may set on any element. The rest of CSS has no part in a still picture.
  private static let properties: Set<String> = SVGElement.styleOnly.union(
    CSS.words(
      """
      fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit
      stroke-dasharray stroke-dashoffset paint-order vector-effect shape-rendering image-rendering color opacity display
      visibility overflow clip-path clip-rule mask mask-type filter backdrop-filter enable-background marker-start
      marker-mid marker-end stop-color stop-opacity flood-color flood-opacity lighting-color color-interpolation-filters
      transform transform-origin rotation offset-path border-radius font-family font-size font-weight font-style
      font-stretch font-variant font-variant-ligatures font-kerning font-feature-settings font-variation-settings
      letter-spacing word-spacing text-anchor text-align text-decoration text-orientation text-shadow line-height
      white-space dominant-baseline alignment-baseline baseline-shift direction writing-mode
      """))
  /// What it may set on a shape.
  private static let geometry: Set<String> = ["d", "cx", "cy", "r", "rx", "ry", "x", "y", "width", "height"]

  /// Gives each element the attributes that its styles come to, once its animations are over.
  func apply(to root: SVGElement) {
    // A selector may ask about any attribute, so all are matched before one is changed.
    let matches = root.elements.map { element in
      let rules = CSSSelector.keys(of: element).flatMap { self.rules[$0] ?? [] }.filter { $0.selector.matches(element) }
      return (element, rules.sorted { $0.rank < $1.rank })
    }
    for (element, rules) in matches {
      let isDrawn = { (declaration: CSS.Declaration) in Self.applies(declaration.name, to: element) }
      element.undrawables += rules.filter { $0.declarations.contains(where: isDrawn) }.compactMap(\.undrawable)
      let own = CSS.declarations(in: CSS.items(in: element["style"] ?? ""))
      let all = rules.filter { $0.undrawable == nil }.flatMap(\.declarations) + own
      for name in SVGElement.styleOnly { element[name] = nil }
      all.filter { !$0.isImportant && isDrawn($0) }.forEach(element.set)
      for animation in animations(in: all) {
        element.settle(animation.frames.filter(isDrawn), isEndless: animation.isEndless)
      }
      all.filter { $0.isImportant && isDrawn($0) }.forEach(element.set)
    }
    if matches.contains(where: { $0.0["class"] != nil }) { root.undrawables += undrawables }
  }

  private static func applies(_ property: String, to element: SVGElement) -> Bool {
    properties.contains(property) || property.hasPrefix("--")
      || geometry.contains(property) && (element.isShape || ["image", "foreignObject", "div"].contains(element.name))
  }

  /// For each animation that leaves a mark: the frame at which it stops, or all of them if it never does.
  private func animations(in declarations: [CSS.Declaration]) -> [(frames: [CSS.Declaration], isEndless: Bool)] {
    let lists = ["", "-name", "-iteration-count", "-direction", "-fill-mode"].map { suffix in
      CSS.split(declarations.last { $0.name == "animation" + suffix }?.value ?? "", at: ",")
    }
    return (0..<max(lists[0].count, lists[1].count)).compactMap { index in
      let words = lists.flatMap { $0.isEmpty ? [] : CSS.words($0[index % $0.count]) }
      guard let frames = words.compactMap({ keyframes[CSS.unquoted($0)] }).last else { return nil }
      if words.contains("infinite") { return (frames.flatMap(\.declarations), true) }
      guard words.contains("forwards") || words.contains("both") else { return nil }
      let turnsBack =
        words.contains { $0.hasPrefix("alternate") } && words.compactMap { Int($0) }.last?.isMultiple(of: 2) == true
      let isReversed = words.contains("reverse") || words.contains("alternate-reverse")
      return (frames.filter { $0.time == (turnsBack == isReversed ? 1 : 0) }.flatMap(\.declarations), false)
    }
  }
}

extension SVGElement {
  func set(_ declaration: CSS.Declaration) {
    let (name, value) = (declaration.name, declaration.value)
    switch (name, value) {
    case (_, "unset"), (_, "revert"), ("width", "auto"), ("height", "auto"): self[name] = nil
    case (_, "initial"): self[name] = Self.initialValues[name]
    default: self[name] = value
    }
  }

  /// Of the properties that are handed down.
  static let initialValues: [String: String] = [
    "fill": "currentColor", "fill-opacity": "1", "fill-rule": "nonzero", "stroke": "none", "stroke-width": "1",
    "stroke-opacity": "1", "stroke-linecap": "butt", "stroke-linejoin": "miter", "stroke-dasharray": "none",
    "clip-rule": "nonzero", "paint-order": "normal", "font-size": "16", "font-weight": "400", "font-style": "normal",
    "text-anchor": "start",
  ]
}
