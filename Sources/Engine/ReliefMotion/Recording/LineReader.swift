import ReliefSystem

/// Reads a text file line by line, with any kind of line ending. UTF-8 takes constant memory.
final class LineReader {
  private static let longestLine: Int = 1 << 16
  private static let chunkSize: Int = 1 << 12

  /// That of the line last returned, from 1.
  private(set) var number: Int = 0
  private let file: InputFile
  private var unread: ArraySlice<UInt8>
  private var followsReturn: Bool = false

  init(_ path: String) throws(ReliefError) {
    file = try InputFile(path)
    let start = try file.read(upTo: Self.chunkSize)
    if start.starts(with: [0x1F, 0x8B]) || start.has("PK\u{3}\u{4}", at: 0) {
      throw ReliefError(file: path, "it is compressed, or a workbook", fix: "Unpack it, or save it as CSV.")
    }
    unread = try (start + (start.isUTF16 ? file.read(upTo: .max) : [])).utf8Text(file: path)[...]
  }

  var path: String { file.path }

  /// The next line as UTF-8 without its ending, or nil at the end of the file.
  func next() throws(ReliefError) -> [UInt8]? {
    var line: [UInt8] = []
    line.reserveCapacity(128)
    number += 1
    while let byte = try nextByte() {
      let endsPair = followsReturn && byte == UInt8(ascii: "\n")
      followsReturn = byte == UInt8(ascii: "\r")
      if endsPair { continue }
      if followsReturn || byte == UInt8(ascii: "\n") { return line }
      guard line.count < Self.longestLine else {
        throw ReliefError(file: path, place: "line \(number)", "it is longer than 64 KB", fix: Columns.advice)
      }
      line.append(byte)
    }
    return line.isEmpty ? nil : line
  }

  private func nextByte() throws(ReliefError) -> UInt8? {
    if unread.isEmpty { unread = try file.read(upTo: Self.chunkSize)[...] }
    return unread.popFirst()
  }
}
