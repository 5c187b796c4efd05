import ReliefGraphics
import ReliefSystem

/// Sets the text of one drawing letter by letter, in fonts that are chosen as CSS chooses them. Lengths are in ems.
package struct Lettering {
  package struct Font: Hashable, Sendable {
    /// Each character comes from the first of these that has it.
    package var families: [String]
    package var weight: Int = 400
    package var isItalic: Bool = false
    /// In percent.
    package var width: Double = 100
    /// The values of a variable font's axes, by their tags.
    package var variations: [String: Double] = [:]
    /// OpenType features, as in "smcp" or "liga=0".
    package var features: [String] = []

    var style: FaceStyle { FaceStyle(weight: weight, isItalic: isItalic, width: width) }

    package init(families: [String]) {
      self.families = families
    }
  }

  /// What one character is drawn as, or several that a font ties together. Its baseline starts at the origin.
  package struct Letter: Sendable {
    /// Of its first character.
    package var index: Int
    package var advance: Double
    package var outline: Path
    /// Premultiplied, for a letter of a colour font, in place of the outline.
    package var picture: (pixels: Picture, frame: Rect)?
    /// Whether it is of a script whose letters join, and so cannot be spaced.
    package var isCursive: Bool = false
    /// Whether it is to be bold, and its family has no bold face.
    package var needsThickening: Bool = false
    /// Set if it is an empty box.
    package var fault: ReliefError?

    package init(index: Int, advance: Double, outline: Path) {
      self.index = index
      self.advance = advance
      self.outline = outline
    }
  }

  private var embedded: [String: [(face: Face, weights: ClosedRange<Int>, isItalic: Bool)]] = [:]
  private var chains: [Font: FallbackChain] = [:]

  package init() {}

  /// Adds a TrueType, OpenType or WOFF file to a family, which hides any installed one of that name.
  /// - Returns: Whether it is a font.
  package mutating func embed(_ bytes: [UInt8], as family: String, weights: ClosedRange<Int>, isItalic: Bool) -> Bool {
    guard let face = FontLibrary.use({ _ in Shaper.face(in: bytes) }) else { return false }
    embedded[family.lowercased(), default: []].append((face, weights, isItalic))
    return true
  }

  /// Whether a family is embedded or installed, or has a twin that is.
  package func has(_ family: String) -> Bool {
    FontLibrary.use { _ in !faces(of: family, for: Font(families: [])).isEmpty }
  }

  /// How far the font's line reaches above and below the baseline.
  package mutating func extent(of font: Font) throws(ReliefError) -> (ascent: Double, descent: Double) {
    let box = try FontLibrary.use { library throws(ReliefError) in
      library.metrics(of: Word("", style: Word.Style(face: try chain(for: font).primary))).box
    }
    return (-box.min.y / Double(Word.unitsPerEm), box.max.y / Double(Word.unitsPerEm))
  }

  /// The letters of one line, from left to right.
  package mutating func letters(of text: [(character: Character, font: Font)], isRightToLeft: Bool = false)
    throws(ReliefError) -> [Letter]
  {
    // A mark in front gives the line its direction.
    let line = (isRightToLeft ? "\u{200F}" : "\u{200E}") + String(text.map(\.character))
    let levels = ParagraphAnalysis(line[...]).levels
    return try FontLibrary.use { library throws(ReliefError) in
      var stretches: [(range: Range<Int>, level: UInt8, style: Word.Style)] = []
      var script = line.unicodeScalars.lazy.compactMap(\.script).first ?? "Latn"
      var unit = 1
      for (index, (character, font)) in text.enumerated() {
        let chain = try chain(for: font)
        let previous = index > 0 && text[index - 1].font == font ? stretches.last?.style.face : nil
        let face = chain.face(for: character, after: previous, canOpen: library.canOpen)
        let level = levels[unit]
        unit += character.utf16.count
        script = character.unicodeScalars.first?.script ?? script
        let style = Word.Style(
          face: face, script: script, isRightToLeft: level % 2 == 1, isSlanted: chain.needsSlant(face),
          features: font.features)
        let continues = stretches.last?.level == level && stretches.last?.style == style && !face.isColored
        stretches.append(((continues ? stretches.removeLast().range.lowerBound : index)..<index + 1, level, style))
      }
      return ParagraphAnalysis.visualOrder(of: stretches.map(\.level)).map { stretches[$0] }.flatMap { stretch in
        let isCursive = text[stretch.range].contains { $0.character.unicodeScalars.contains(where: \.joinsNext) }
        return library.letters(of: text[stretch.range].map(\.character), style: stretch.style).map { shaped in
          var letter = shaped
          letter.index += stretch.range.lowerBound
          letter.isCursive = isCursive
          letter.needsThickening = text[letter.index].font.weight >= 600 && library.isLight(stretch.style.face)
          return letter
        }
      }
    }
  }

  private mutating func chain(for font: Font) throws(ReliefError) -> FallbackChain {
    if let known = chains[font] { return known }
    let style = font.style
    let found = font.families.flatMap { faces(of: $0, for: font) }
    var choices =
      found.isEmpty ? Array(Face.substitutes(for: font.families.first ?? "", style: style).prefix(1)) : found
    if choices.isEmpty { choices = [try FontCatalog.font(family: nil, style: style)] }
    choices = choices.map { $0.varied(by: font.variations) }
    let chain = FallbackChain(choices[0], then: Array(choices.dropFirst()), style: style)
    chains[font] = chain
    return chain
  }

  /// A web font may come in several files, each with some of its characters.
  private func faces(of family: String, for font: Font) -> [Face] {
    guard let files = embedded[family.lowercased()] else {
      return [FontCatalog.face(orTwinOf: family, style: font.style)].compactMap { $0 }
    }
    let distances = files.map { file in
      abs(font.weight.clamped(to: file.weights) - font.weight) + (file.isItalic == font.isItalic ? 0 : 1000)
    }
    return zip(files, distances).filter { $1 == distances.min() }.map { file, _ in
      file.face.varied(by: ["wght": Double(font.weight.clamped(to: file.weights)), "wdth": font.width])
    }
  }
}
