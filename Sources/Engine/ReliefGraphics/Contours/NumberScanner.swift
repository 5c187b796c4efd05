/// Reads numbers as SVG writes them, where a sign or a second point also parts one from the next: `1-2.5.5`.
package struct NumberScanner {
  private var rest: ArraySlice<UInt8>

  package init(_ text: some StringProtocol) {
    rest = ArraySlice(text.utf8)
  }

  package mutating func isAtEnd() -> Bool {
    rest = rest.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }
    return rest.isEmpty
  }

  package mutating func number() -> Double? {
    guard !isAtEnd() else { return nil }
    let start = rest
    skip("+-")
    skipDigits()
    if skip(".") { skipDigits() }
    // The "e" of "em" starts no exponent.
    let beforeExponent = rest
    if skip("eE") {
      skip("+-")
      if !skipDigits() { rest = beforeExponent }
    }
    let number = Double(String(decoding: start[..<rest.startIndex], as: UTF8.self)).flatMap { $0.isFinite ? $0 : nil }
    if number == nil { rest = start }
    return number
  }

  /// The letters or the percent sign straight after a number.
  package mutating func unit() -> String {
    let unit = rest.prefix { $0 == UInt8(ascii: "%") || Character(Unicode.Scalar($0)).isLetter }
    rest = rest[unit.endIndex...]
    return String(decoding: unit, as: UTF8.self).lowercased()
  }

  /// One of `choices`, if that is next.
  mutating func character(among choices: String) -> Character? {
    guard !isAtEnd(), let first = rest.first, skip(choices) else { return nil }
    return Character(Unicode.Scalar(first))
  }

  mutating func point(from origin: Point) -> Point? {
    guard let x = number(), let y = number() else { return nil }
    return origin + Point(x, y)
  }

  @discardableResult
  private mutating func skip(_ choices: String) -> Bool {
    guard let first = rest.first, choices.utf8.contains(first) else { return false }
    rest.removeFirst()
    return true
  }

  @discardableResult
  private mutating func skipDigits() -> Bool {
    let count = rest.count
    rest = rest.drop { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
    return rest.count < count
  }
}
