import ReliefSystem

extension Spelling {
  /// The one of `words` that was typed, whatever its capitals.
  package static func match(_ typed: String, in words: [String]) -> String? {
    words.contains(typed) ? typed : words.first { $0.lowercased() == typed.lowercased() }
  }

  /// The choice that was typed, whatever its capitals.
  /// - Parameter what: The kind of choice, as in "alignment".
  package static func choose<T: RawRepresentable<String>>(
    _ typed: String, _ what: String, from choices: [T]
  ) throws(ReliefError) -> T {
    let words = choices.map(\.rawValue)
    guard let choice = match(typed, in: words).flatMap(T.init) else {
      throw ReliefError("unknown \(what) \(typed.quotedBriefly)", fix: advice(for: typed, in: words))
    }
    return choice
  }
}

extension Limits {
  /// No number in a scene is larger, so that sums and products of them stay finite.
  static let magnitude: Double = 1e9

  static let tooDeep: ReliefError = ReliefError(
    "nested deeper than the limit of \(nesting) levels", fix: "Flatten the scene.")
}
