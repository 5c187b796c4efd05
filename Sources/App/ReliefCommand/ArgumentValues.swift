import ReliefGraphics
import ReliefScene
import ReliefSystem

/// The values of options, each checked as it is read. Nil means that the option was not given.
extension Arguments {
  /// Puts the option's name to any error of `read`.
  func value<T>(_ option: Option, _ read: (String) throws(ReliefError) -> T) throws(ReliefError) -> T? {
    guard let text = self[option] else { return nil }
    do { return try read(text) } catch { throw ReliefError(place: option.flag, error.cause, fix: error.fix) }
  }

  func number(_ option: Option, in range: ClosedRange<Double>) throws(ReliefError) -> Double? {
    try value(option) { text throws(ReliefError) in
      guard let number = Double(decimal: text) else {
        let fix = text.contains(",") ? "Write decimals with a point." : nil
        throw ReliefError("\(text.quotedBriefly) is not a number", fix: fix)
      }
      guard range.contains(number) else {
        throw ReliefError("\(text) is outside the limits of \(range.lowerBound.literal) to \(range.upperBound.literal)")
      }
      return number
    }
  }

  func count(_ option: Option, upTo most: Int) throws(ReliefError) -> Int? {
    guard let number = try number(option, in: 1...Double(most)) else { return nil }
    guard let count = Int(exactly: number) else {
      throw ReliefError(place: option.flag, "\(number.literal) is not a whole number")
    }
    return count
  }

  func choice<T: RawRepresentable<String> & CaseIterable>(_ option: Option) throws(ReliefError) -> T? {
    try value(option) { text throws(ReliefError) in try Spelling.choose(text, "value", from: Array(T.allCases)) }
  }

  func pixelSize(_ option: Option) throws(ReliefError) -> PixelSize? {
    try value(option) { text throws(ReliefError) in
      let parts = text.split(omittingEmptySubsequences: false, whereSeparator: "xX×".contains)
      let sides = parts.compactMap { $0.allSatisfy(\.isNumber) ? Double(decimal: $0) : nil }
      guard parts.count == 2, sides.count == 2, sides.allSatisfy({ $0 >= 1 }) else {
        throw ReliefError(
          "\(text.quotedBriefly) is not a size", fix: "Write a width and a height of 1 or more: 1920x1080.")
      }
      return try PixelSize(picture: Point(sides[0], sides[1]))
    }
  }
}
