import ReliefGraphics
import ReliefSystem
import ReliefText

/// Turns the text of an SVG file into outlines. librsvg knows little of SVG's layout, and no embedded font.
struct SVGTypesetter {
  private static let mostCharacters: Int = 50_000

  private var lettering: Lettering = Lettering()
  /// For each font that is not installed, and in whose place another was used.
  private(set) var warnings: [ReliefError] = []
  /// By their families in lower case, until each is first used.
  private var rules: [String: [FontFaceRule]]
  /// What each list of families comes to, and why not to what it should.
  private var resolved: [[String]: (families: [String], failure: ReliefError?)] = [:]
  private var failures: [String: ReliefError] = [:]
  private var localNames: [String: [String]] = [:]
  private let drawnFaces: [SVGElement]
  private var count: Int = 0

  init(for root: SVGElement, fonts: [FontFaceRule]) {
    drawnFaces = root.elements.filter { $0.name == "font-face" }
    rules = Dictionary(grouping: fonts) { $0.family.lowercased() }
  }

  /// Makes a `<text>` and its spans into groups, which hand their styles down to the paths of the letters.
  mutating func outline(_ text: SVGElement) {
    do throws(ReliefError) {
      if text.name == "flowRoot" { try text.becomeLines(with: &self) }
      guard text.name == "text" else { return }
      count += text.wholeText.count { !$0.isWhitespace }
      guard count <= Self.mostCharacters else {
        throw ReliefError("it has over 50,000 characters of text", fix: "Export a PNG.")
      }
      try draw(TextLayout(of: text, typesetter: &self), in: text)
    } catch {
      text.standIn(for: Obstacle(error))
    }
  }

  /// The letters of a line, from left to right.
  mutating func letters(of characters: some Collection<TextCharacter>, isRightToLeft: Bool) throws(ReliefError)
    -> [Lettering.Letter]
  {
    if let own = drawnFaces.letters(of: characters) { return own }
    let text = characters.map { character in
      let (font, failure) = resolve(character.style.font)
      if let failure { character.node.obstacles = [Obstacle(failure)] }
      return (character.character, font)
    }
    return try lettering.letters(of: text, isRightToLeft: isRightToLeft)
  }

  /// How far a font's line reaches above and below the baseline, in ems.
  mutating func extent(of font: Lettering.Font) throws(ReliefError) -> (ascent: Double, descent: Double) {
    try lettering.extent(of: resolve(font).font)
  }

  mutating func xHeight(of font: Lettering.Font) throws(ReliefError) -> Double {
    let outline = try lettering.letters(of: [("x", resolve(font).font)]).first?.outline ?? Path()
    return -outline.mapPoints { $0 * 1000 }.bounds.min.y / 1000
  }

  /// Opens the embedded fonts that it names, and notes a first choice that is nowhere to be had.
  private mutating func resolve(_ font: Lettering.Font) -> (font: Lettering.Font, failure: ReliefError?) {
    if resolved[font.families] == nil {
      let choices = font.families.map { name in
        embed(family: name.lowercased())
        return ([name] + localNames[name.lowercased(), default: []]).filter(lettering.has)
      }
      let first = font.families[0]
      let failure = choices[0].isEmpty ? failures[first.lowercased()] : nil
      resolved[font.families] = (font.families.flatMap { [$0] + localNames[$0.lowercased(), default: []] }, failure)
      // Where the file names a second font that is here, its author has allowed for that.
      let warning = ReliefError(
        "its font \"\(first.prefix(80))\" is not installed, so its text is set in another",
        fix: "Install that font, or export the file with its text as outlines.")
      let isDrawn = drawnFaces.contains { CSS.unquoted($0["font-family"] ?? "") == first }
      let isStoodIn =
        choices[0].isEmpty && !isDrawn
        && choices.joined().allSatisfy { FontCatalog.genericFamilies.contains($0.lowercased()) }
      if isStoodIn && font.families != TextStyle.defaultFamilies && !warnings.contains(warning) {
        warnings.append(warning)
      }
    }
    var font = font
    let answer = resolved[font.families]
    font.families = answer?.families ?? font.families
    return (font, answer?.failure)
  }

  private mutating func embed(family: String) {
    for rule in rules.removeValue(forKey: family) ?? [] {
      localNames[family, default: []] += rule.localNames
      let isOpen = rule.files.contains {
        lettering.embed($0, as: family, weights: rule.weights, isItalic: rule.isItalic)
      }
      guard !isOpen, let cause = rule.files.isEmpty ? rule.failure?.cause : "that file is damaged" else { continue }
      failures[family] = ReliefError(
        "its font \"\(rule.family.prefix(80))\" cannot be opened, as \(cause)",
        fix: "Install or embed that font, or export the file with its text as outlines.")
    }
  }

  private mutating func draw(_ layout: TextLayout, in text: SVGElement) throws(ReliefError) {
    var corners: [Point] = []
    var outlines: [SVGElement: (letters: [Contour], lines: [Contour])] = [:]
    for character in layout.characters {
      guard let letter = character.letter, let placement = character.placement else { continue }
      let matrix = placement * Matrix(scale: character.scale)
      let (ascent, descent) = try extent(of: character.style.font)
      corners += Rect(min: [0, -ascent], max: [letter.advance, descent]).corners.map(matrix.project)
      outlines[character.node, default: ([], [])].letters += letter.outline.mapPoints(matrix.project).contours
      outlines[character.node]?.lines += Self.decorations(of: character, ascent: ascent).map {
        $0.mapPoints(placement.project)
      }
      if let fault = letter.fault, character.node.obstacles.isEmpty { character.node.obstacles = [Obstacle(fault)] }
      if let (pixels, frame) = letter.picture {
        let image = ["href": pixels.asDataURL, "transform": matrix.text, "preserveAspectRatio": "none"]
        character.node.append(SVGElement("image", frame.attributes.merging(image) { $1 }))
      }
    }
    // Gradients, filters and origins go by the box of the whole line, which is larger than its ink.
    let box = Rect(around: corners)
    for (node, (letters, lines)) in outlines {
      let paths = [lines, letters].filter { !$0.isEmpty }.map { SVGElement("path", ["d": $0.pathData]) }
      node.become("g", holding: paths + node.children)
      node.attributes = ["fill-rule": "nonzero", "clip-rule": "nonzero", "shape-rendering": "auto"]
      for name in ["marker-start", "marker-mid", "marker-end"] { node[name] = "none" }
      node.stretchGradients(over: box)
    }
    for (span, _) in layout.spans {
      span.name = "g"
      span["href"] = nil
      if span !== text { span["transform"] = nil }
    }
    if !corners.isEmpty {
      text.append(SVGElement("rect", box.attributes.merging(["visibility": "hidden", "stroke": "none"]) { $1 }))
    }
    text.castTextShadow()
  }

  /// Its share of the lines under, over and through it, where browsers put those.
  private static func decorations(of character: TextCharacter, ascent: Double) -> [Contour] {
    let kinds = Set(character.span.lineage.flatMap { CSS.words($0["text-decoration"] ?? "") })
    let tops = ["underline": 0.075, "overline": 0.05 - ascent, "line-through": -0.375 * ascent]
    return tops.filter { kinds.contains($0.key) }.map { _, top in
      let size = Size(width: character.advance, height: character.style.size / 20)
      return Contour(through: Rect(origin: [0, top * character.style.size], size: size).corners, isClosed: true)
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
