/// One weight of one typeface, in a file. Faces are equal only if identical, which keeps cache keys quick to hash.
final class Face: Hashable, Sendable {
  let path: String
  let index: Int
  let isColored: Bool
  /// The pixels in an em, if the face has pictures of one size in place of outlines.
  let fixedSize: Double?

  init(_ pattern: FontPattern) {
    path = pattern.path
    index = pattern.index
    isColored = pattern.isColored
    fixedSize = pattern.fixedSize
  }

  static func == (a: Face, b: Face) -> Bool { a === b }

  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
