/// Finds the word that a typing slip was meant to be.
package enum Spelling {
  /// The closest of `words`, or nil if none is close enough to be a likely slip.
  package static func nearest(to word: String, in words: some Sequence<String>) -> String? {
    let typed = Array(word.prefix(80).lowercased())
    let ranked = words.lazy.map { (word: $0, edits: distance(typed, Array($0.lowercased()))) }
    guard let best = ranked.min(by: { $0.edits < $1.edits }) else { return nil }
    return best.edits <= max(1, (max(typed.count, best.word.count) + 1) / 3) ? best.word : nil
  }

  /// A fix for an error message: the nearest word, or else all of them.
  package static func advice(for word: String, in words: [String]) -> String {
    nearest(to: word, in: words).map { "Did you mean \"\($0)\"?" } ?? "Use one of: \(words.joined(separator: ", "))."
  }

  /// Insertions, deletions, replacements and swaps of neighbours.
  private static func distance(_ a: [Character], _ b: [Character]) -> Int {
    var rows = [Array(0...b.count)]
    for i in a.indices {
      var row = [i + 1]
      for j in b.indices {
        var edits = min(rows[i][j] + (a[i] == b[j] ? 0 : 1), rows[i][j + 1] + 1, row[j] + 1)
        if i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j] { edits = min(edits, rows[i - 1][j - 1] + 1) }
        row.append(edits)
      }
      rows.append(row)
    }
    return rows[a.count][b.count]
  }
}
