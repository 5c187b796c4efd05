import ReliefSystem

/// Where a recording keeps its seven values.
struct Columns: Equatable {
  static let names: [String] = ["t", "gx", "gy", "gz", "ax", "ay", "az"]
  static let header: String = names.joined(separator: ",")
  static let advice: String = "A recording has rows of \(header), in seconds, rad/s and m/s²."

  let separator: UInt8
  /// For each of `names`, its cell. Those of the gyro may be missing.
  private let positions: [Int?]
  private let count: Int

  /// The columns that a header names, or nil if the line is no header.
  init?(header line: [UInt8]) throws(ReliefError) {
    let candidates = Cells.separators.map { separator in
      let cells = Cells.split(line, at: separator)
      let names = cells.map(Self.name)
      return (separator: separator, cells: cells, positions: Self.names.map(names.firstIndex), names: names)
    }
    let found = candidates.map { $0.positions.count { $0 != nil } }
    guard let most = found.max(), most >= 3, let index = found.firstIndex(of: most) else { return nil }
    let best = candidates[index]

    let hasGyro = best.positions[1...3].contains { $0 != nil }
    for (name, position) in zip(Self.names, best.positions) {
      if let position {
        guard best.names.lastIndex(of: name) == position else {
          throw ReliefError("the header has \"\(name)\" twice", fix: "Remove or rename one of them.")
        }
        try Self.check(unit: best.cells[position].drop { !"([".contains($0) }, of: name)
      } else if hasGyro || !name.hasPrefix("g") {
        throw ReliefError("the header has no \"\(name)\" column", fix: Self.advice)
      }
    }
    separator = best.separator
    positions = best.positions
    count = best.cells.count
  }

  /// The usual order, if the line is mostly numbers.
  init?(row line: [UInt8]) {
    let numbers = Cells.separators.map { Cells.split(line, at: $0).count { !$0.isEmpty && Cells.number($0) != nil } }
    guard let index = numbers.firstIndex(where: { $0 >= 4 }) else { return nil }
    separator = Cells.separators[index]
    positions = Array(Self.names.indices)
    count = Self.names.count
  }

  func sample(in line: [UInt8]) throws(ReliefError) -> MotionSample {
    let cells = Cells.split(line, at: separator)
    let needed = positions.reduce(0) { max($0, ($1 ?? 0) + 1) }
    guard cells.count >= needed, cells.dropFirst(count).allSatisfy(\.isEmpty) else {
      throw ReliefError(
        "it has \(cells.count) \(cells.count == 1 ? "value" : "values"), not \(count)", fix: Self.advice)
    }
    var values = SIMD8<Double>(repeating: .nan)
    for case (let index, let position?) in positions.enumerated() {
      guard let value = Cells.number(cells[position]) else {
        let shown = String(cells[position].unicodeScalars.prefix(24).map { $0 < " " ? "?" : Character($0) })
        throw ReliefError(
          "\(Self.names[index]) is \"\(shown)\", which is not a number", fix: "Correct or delete the row.")
      }
      values[index] = value
    }
    return MotionSample(
      time: values[0], gyro: Vector(values[1], values[2], values[3]),
      acceleration: Vector(values[4], values[5], values[6]))
  }

  /// Whether the line gives the columns' units, as some programs write under the header. They must be the right ones.
  func isRowOfUnits(_ line: [UInt8]) throws(ReliefError) -> Bool {
    let cells = Cells.split(line, at: separator)
    guard cells.count == count, cells.allSatisfy({ $0.isEmpty || Cells.number($0) == nil }) else { return false }
    for case (let name, let position?) in zip(Self.names, positions) {
      try Self.check(unit: cells[position][...], of: name)
    }
    return true
  }

  /// Our name for a heading such as "Gyro X (rad/s)".
  private static func name(_ heading: String) -> String {
    let word = heading.prefix { !"([".contains($0) }.lowercased().filter { $0.isLetter || $0.isNumber }
    if ["time", "timestamp", "seconds"].contains(word) { return "t" }
    let isSensor = ["gyr", "gyro", "gyroscope", "acc", "accel", "accelerometer"].contains(word.dropLast())
    return isSensor ? String(word.prefix(1) + word.suffix(1)) : word
  }

  /// Values in other units would give a wrong tilt and no sign of it.
  private static func check(unit: Substring, of name: String) throws(ReliefError) {
    let word = unit.lowercased().filter { !"([ -])".contains($0) }
    guard word.isEmpty || word.hasPrefix(name == "t" ? "s" : name.hasPrefix("g") ? "rad" : "m/s") else {
      throw ReliefError("\(name) is in \"\(word.prefix(24))\", which is the wrong unit", fix: advice)
    }
  }
}
