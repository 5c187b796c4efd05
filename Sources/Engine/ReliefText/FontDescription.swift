import ReliefSystem

/// A font as a scene or a view asks for it.
package struct FontDescription: Hashable, Sendable {
  /// A family, the full name of one face, or the path of a font file. Nil is Inter, or else the system's sans serif.
  package var family: String?
  /// The size of an em, in points.
  package var size: Double
  /// From 100 to 900, as in CSS. A face that is asked for by its full name keeps its own.
  package var weight: Int
  /// A family that has no italic is slanted.
  package var isItalic: Bool
  /// Points added between letters.
  package var tracking: Double
  /// Points added between lines.
  package var lineSpacing: Double

  package init(
    family: String? = nil, size: Double = 17, weight: Int = 400, isItalic: Bool = false, tracking: Double = 0,
    lineSpacing: Double = 0
  ) {
    self.family = family
    self.size = size
    self.weight = weight
    self.isItalic = isItalic
    self.tracking = tracking
    self.lineSpacing = lineSpacing
  }

  /// From the size of SwiftUI's `title` up, a word that is too wide for its line overflows it and is not broken.
  var isHeading: Bool { size >= 28 }

  var trackingUnits: Int { units(tracking, within: -0.5...10) }
  var lineSpacingUnits: Int { units(lineSpacing, within: -1...100) }

  /// `points` in whole layout units, held within so many ems.
  private func units(_ points: Double, within ems: ClosedRange<Double>) -> Int {
    let share = points / size
    return share.isNaN ? 0 : Int((share.clamped(to: ems) * Double(Word.unitsPerEm)).rounded())
  }
}

/// What chooses a face within a family.
struct FaceStyle: Hashable {
  var weight: Int = 400
  var isItalic: Bool = false
  /// In percent.
  var width: Double = 100
}
