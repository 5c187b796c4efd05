import ReliefSystem

/// Streams the samples of a CSV recording.
package struct RecordingReader {
  /// How many lines of titles and notes may come before the header.
  private static let longestPreamble: Int = 100

  private let lines: LineReader
  private var columns: Columns?
  private var titleLines: Int = 0
  private var followsUnknownHeader: Bool = false
  private var isEmpty: Bool = true

  package init(_ path: String) throws(ReliefError) {
    lines = try LineReader(path)
  }

  /// The next sample, or nil after the last. A file without any is an error.
  package mutating func next() throws(ReliefError) -> MotionSample? {
    while titleLines <= Self.longestPreamble, let line = try lines.next() {
      if line.allSatisfy({ Cells.isPadding($0) || Cells.separators.contains($0) }) { continue }
      do {
        guard let sample = try read(line) else { continue }
        isEmpty = false
        return sample
      } catch {
        throw ReliefError(file: lines.path, place: "line \(lines.number)", error.cause, fix: error.fix)
      }
    }
    if isEmpty { throw ReliefError(file: lines.path, "it holds no samples", fix: Columns.advice) }
    return nil
  }

  /// Nil for a title, a comment or a header.
  private mutating func read(_ line: [UInt8]) throws(ReliefError) -> MotionSample? {
    if line.first == UInt8(ascii: "#") && !line.starts(with: "#N/A".utf8) {
      // NumPy writes its header as a comment.
      if columns == nil { columns = try? Columns(header: line) }
      return nil
    }
    if let columns {
      do {
        return try columns.sample(in: line)
      } catch {
        // Files that were joined have a header in the middle.
        guard let header = try? Columns(header: line) else { throw error }
        self.columns = header
        return nil
      }
    }

    columns = try Columns(header: line)
    guard columns == nil else { return nil }
    guard let plain = Columns(row: line) else {
      titleLines += 1
      followsUnknownHeader = Cells.separators.dropLast().contains {
        Cells.split(line, at: $0).count { !$0.isEmpty } >= 7
      }
      return nil
    }
    if followsUnknownHeader { throw ReliefError("the header above it has unknown names", fix: Columns.advice) }
    columns = plain
    return try plain.sample(in: line)
  }
}
