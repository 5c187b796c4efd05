/// GIF's compression, with a choice: each code is the longest known string whose colours are all near enough.
struct LossyLZW {
  /// What one pixel may be written as.
  struct Target {
    var pixel: UInt32
    /// The largest squared error that a colour may have.
    var tolerance: Float
    /// The squared error of leaving the pixel transparent.
    var errorIfKept: Float
    /// What to write where there is no choice to gain by.
    var symbol: UInt8
  }

  private struct Entry {
    var symbol: UInt8 = 0
    /// Codes, or 0 for none.
    var firstChild: Int16 = 0
    var nextSibling: Int16 = 0
  }

  private typealias Match = (code: Int, end: Int, error: Float)

  private static let clearCode: Int = 256
  private static let endCode: Int = 257
  private static let capacity: Int = 4096

  private let shades: [Shade]
  private let targets: [Target]
  private var table: [Entry] = []
  private var pending: [Match] = []
  private var bytes: [UInt8] = []
  private var bits: (value: Int, count: Int) = (0, 0)

  /// - Returns: The codes, and the symbols that a decoder will make of them.
  static func compress(_ targets: [Target], shades: [Shade]) -> (bytes: [UInt8], symbols: [UInt8]) {
    var coder = LossyLZW(shades: shades, targets: targets)
    let symbols = coder.run()
    return (coder.bytes, symbols)
  }

  private mutating func run() -> [UInt8] {
    var symbols = [UInt8](repeating: 0, count: targets.count)
    var parents = [Int](repeating: 0, count: Self.capacity)
    var position = 0
    clear()
    while position < targets.count {
      let match = longestMatch(at: position)
      write(match.code)
      var code = match.code
      for index in (position..<match.end).reversed() {
        symbols[index] = table[code].symbol
        code = parents[code]
      }
      position = match.end
      guard table.count < Self.capacity else {
        clear()
        continue
      }
      // A decoder makes this entry even after the last code, and it may widen the end code.
      parents[table.count] = match.code
      let next = targets[min(position, targets.count - 1)].symbol
      table.append(Entry(symbol: next, nextSibling: table[match.code].firstChild))
      table[match.code].firstChild = Int16(table.count - 1)
    }
    write(Self.endCode)
    if bits.count > 0 { bytes.append(UInt8(bits.value)) }
    return symbols
  }

  /// A depth-first search of the table. Of equally long strings it takes the one with the least error.
  private mutating func longestMatch(at start: Int) -> Match {
    var best: Match = (Int(targets[start].symbol), start + 1, 0)
    pending.append(best)
    while let match = pending.popLast() {
      if match.end > best.end || match.end == best.end && match.error < best.error { best = match }
      guard match.end < targets.count else { continue }
      let target = targets[match.end]
      let shade = Shade(pixel: target.pixel)
      var child = Int(table[match.code].firstChild)
      while child != 0 {
        let symbol = table[child].symbol
        let error =
          symbol == ColorTable.transparent ? target.errorIfKept : shade.squaredDistance(to: shades[Int(symbol)])
        if error <= target.tolerance || symbol == target.symbol {
          pending.append((child, match.end + 1, match.error + error))
        }
        child = Int(table[child].nextSibling)
      }
    }
    return best
  }

  private mutating func clear() {
    write(Self.clearCode)
    table = (0...Self.endCode).map { Entry(symbol: UInt8(truncatingIfNeeded: $0)) }
  }

  /// Codes are as wide as the highest one in the table.
  private mutating func write(_ code: Int) {
    bits.value |= code << bits.count
    bits.count += Int.bitWidth - max(table.count - 1, Self.endCode).leadingZeroBitCount
    while bits.count >= 8 {
      bytes.append(UInt8(truncatingIfNeeded: bits.value))
      bits = (bits.value >> 8, bits.count - 8)
    }
  }
}
