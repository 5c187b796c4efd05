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
  /// 1 for each column that has held something other than NaN.
  private var seen: (gyro: Vector, acceleration: Vector) = (.zero, .zero)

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
        seen.gyro.replace(with: 1, where: sample.gyro .== sample.gyro)
        seen.acceleration.replace(with: 1, where: sample.acceleration .== sample.acceleration)
        return sample
      } catch {
        throw ReliefError(file: lines.path, place: "line \(lines.number)", error.cause, fix: error.fix)
      }
    }
    try checkCompleteness()
    return nil
  }

  /// A row may also begin with "#", where a spreadsheet has put an error such as #VALUE! for its time.
  private static func isComment(_ line: [UInt8]) -> Bool {
    guard line.first == UInt8(ascii: "#") else { return line.starts(with: "```".utf8) }
    return line.count < 2 || !Character(Unicode.Scalar(line[1])).isUppercase || Columns(row: line) == nil
  }

  /// One empty column among a sensor's three would silently cost the whole sensor.
  private func checkCompleteness() throws(ReliefError) {
    if isEmpty { throw ReliefError(file: lines.path, "it holds no samples", fix: Columns.advice) }
    for (sensor, seen) in [("g", seen.gyro), ("a", seen.acceleration)] where seen != .zero {
      guard let axis = seen.indices.first(where: { seen[$0] == 0 }) else { continue }
      let name = sensor + ["x", "y", "z"][axis]
      throw ReliefError(file: lines.path, "the \"\(name)\" column has no numbers", fix: Columns.advice)
    }
  }

  /// Nil for a title, a comment or a header.
  private mutating func read(_ line: [UInt8]) throws(ReliefError) -> MotionSample? {
    if Self.isComment(line) {
      // NumPy writes its header as a comment.
      if columns == nil { columns = try? Columns(header: line) }
      return nil
    }
    if let columns {
      do {
        return try columns.sample(in: line)
      } catch {
        // Files that were joined have a header in the middle.
        if let header = try? Columns(header: line) {
          self.columns = header
          return nil
        }
        guard isEmpty, try columns.isRowOfUnits(line) else { throw error }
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
