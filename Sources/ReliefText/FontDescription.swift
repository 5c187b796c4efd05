/// A font as a scene or a view asks for it.
package struct FontDescription: Hashable, Sendable {
  /// A family, or the path of a font file. Nil is Inter, or else the system's sans serif.
  package var family: String?
  /// The size of an em, in points.
  package var size: Double
  /// From 100 to 900, as in CSS.
  package var weight: Int

  package init(family: String? = nil, size: Double = 17, weight: Int = 400) {
    self.family = family
    self.size = size
    self.weight = weight
  }
}
