import ReliefSystem

/// A font, and its fallbacks for the characters that it lacks.
final class FallbackChain {
  let primary: Face
  /// Tried before the system's own substitutes.
  private let others: [Face]
  private let style: FaceStyle
  /// Sorting the installed fonts takes milliseconds, so it waits until a character needs it.
  private lazy var substitutes: [Face] = others + Face.substitutes(for: primary.family, style: style)
  private lazy var emojiFonts: [Face] = substitutes.filter(\.isColored)
  private var choices: Cache<[Unicode.Scalar], Face> = Cache(budget: 1 << 20)
  private let hasASCII: Bool

  init(_ primary: Face, then others: [Face] = [], style: FaceStyle) {
    self.primary = primary
    self.others = others
    self.style = style
    hasASCII = (UInt8(32)...126).lazy.map(Unicode.Scalar.init).allSatisfy(primary.has)
  }

  convenience init(family: String?, style: FaceStyle) throws(ReliefError) {
    let primary = try FontCatalog.font(family: family, style: style)
    // A face that was named in full passes its own style on to its fallbacks.
    let own = FaceStyle(weight: primary.style.weight, isItalic: style.isItalic || primary.style.isItalic)
    self.init(primary, style: family.map(primary.hasFullName) == true ? own : style)
  }

  func needsSlant(_ face: Face) -> Bool {
    style.isItalic && !face.style.isItalic && !face.isColored
  }

  /// The face for a whole cluster, since a mark can only be placed on a letter of the same face.
  /// - Parameter previous: The face of the cluster before. A fallback is kept while it serves, so that letters join.
  func face(for cluster: Character, after previous: Face? = nil, canOpen: (Face) -> Bool) -> Face {
    if hasASCII && cluster.isASCII { return primary }
    let scalars = Array(cluster.unicodeScalars.prefix(Word.longest))
    var face = primary
    if let known = choices.value(for: scalars) {
      face = known
    } else {
      face = choose(for: scalars, canOpen: canOpen)
      choices.insert(face, for: scalars, bytes: 100 + 4 * scalars.count)
    }
    guard let previous, face != previous, face != primary, !face.isColored, !previous.isColored,
      scalars.allSatisfy(previous.has)
    else { return face }
    return previous
  }

  private func choose(for scalars: [Unicode.Scalar], canOpen: (Face) -> Bool) -> Face {
    let visible = scalars.filter { !$0.properties.isDefaultIgnorableCodePoint }
    func first(in fonts: [Face], having needed: [Unicode.Scalar]) -> Face? {
      fonts.first { needed.allSatisfy($0.has) && canOpen($0) }
    }
    if Self.isEmoji(scalars), let face = first(in: [primary].filter(\.isColored) + emojiFonts, having: visible) {
      return face
    }
    // Many fonts have é but no accent by itself, and some the reverse.
    let composed = Array(String(String.UnicodeScalarView(visible)).composingAccents.unicodeScalars)
    return first(in: [primary], having: composed) ?? first(in: [primary], having: visible)
      ?? first(in: substitutes, having: composed)
      ?? first(in: [primary] + substitutes, having: Array(visible.prefix(1))) ?? primary
  }

  /// Whether a cluster is meant as a picture, even where a text font has a plain glyph for it.
  private static func isEmoji(_ scalars: [Unicode.Scalar]) -> Bool {
    !scalars.contains("\u{FE0E}") && scalars.contains { $0 == "\u{FE0F}" || $0.properties.isEmojiPresentation }
  }
}
