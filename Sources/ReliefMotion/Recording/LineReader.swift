import Glibc
import ReliefSystem

/// Reads a text file line by line in constant memory, as UTF-8 or UTF-16 and with any kind of line ending.
final class LineReader {
  private enum Encoding {
    case bytes, littleEndian, bigEndian
  }

  private static let longestLine: Int = 1 << 16

  let path: String
  /// That of the line last returned, from 1.
  private(set) var number: Int = 0
  private let descriptor: Int32
  private var buffer: [UInt8] = Array(repeating: 0, count: 1 << 16)
  private var unread: Range<Int> = 0..<0
  private var encoding: Encoding = .bytes
  private var followsReturn: Bool = false

  init(_ path: String) throws(ReliefError) {
    (self.path, descriptor) = (path, open(path, O_RDONLY | O_CLOEXEC))
    guard descriptor >= 0 else { throw .system("read it", file: path) }
    while unread.count < 4, try fill() {}
    let start = buffer[unread]
    if start.starts(with: [0x1F, 0x8B]) || start.starts(with: [0x50, 0x4B, 3, 4]) {
      throw ReliefError(file: path, "it is compressed, or a workbook", fix: "Unpack it, or save it as CSV.")
    } else if start.starts(with: [0xEF, 0xBB, 0xBF]) {
      unread.removeFirst(3)
    } else if start.starts(with: [0xFF, 0xFE]) || start.starts(with: [0xFE, 0xFF]) {
      encoding = start[0] == 0xFF ? .littleEndian : .bigEndian
      unread.removeFirst(2)
    } else if start.count >= 2 && (start[0] == 0) != (start[1] == 0) {
      encoding = start[1] == 0 ? .littleEndian : .bigEndian
    }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }

  /// The next line as UTF-8 without its ending, or nil at the end of the file.
  func next() throws(ReliefError) -> [UInt8]? {
    var line: [UInt8] = []
    line.reserveCapacity(128)
    number += 1
    while let unit = try nextUnit() {
      let endsPair = followsReturn && unit == 10
      followsReturn = unit == 13
      if endsPair { continue }
      if unit == 10 || unit == 13 { return line }
      guard line.count < Self.longestLine else {
        throw ReliefError(file: path, place: "line \(number)", "it is longer than 64 KB", fix: Columns.advice)
      }
      if encoding == .bytes || unit < 0x80 {
        line.append(UInt8(truncatingIfNeeded: unit))
      } else {
        line += (Unicode.Scalar(unit) ?? "?").utf8
      }
    }
    return line.isEmpty ? nil : line
  }

  private func nextUnit() throws(ReliefError) -> UInt16? {
    guard let first = try nextByte() else { return nil }
    guard encoding != .bytes, let second = try nextByte() else { return first }
    return encoding == .littleEndian ? first | second << 8 : first << 8 | second
  }

  private func nextByte() throws(ReliefError) -> UInt16? {
    if unread.isEmpty {
      unread = 0..<0
      guard try fill() else { return nil }
    }
    return UInt16(buffer[unread.removeFirst()])
  }

  /// Adds to the unread bytes, unless the file has ended.
  private func fill() throws(ReliefError) -> Bool {
    while true {
      let count = buffer[unread.upperBound...].withUnsafeMutableBytes { read(descriptor, $0.baseAddress, $0.count) }
      if count < 0 && errno == EINTR { continue }
      guard count >= 0 else { throw .system("read it", file: path) }
      unread = unread.lowerBound..<unread.upperBound + count
      return count > 0
    }
  }
}
