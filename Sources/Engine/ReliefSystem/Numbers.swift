extension Comparable {
  /// The nearest value in `range`. NaN becomes the lower bound.
  @inlinable
  package func clamped(to range: ClosedRange<Self>) -> Self {
    self > range.upperBound ? range.upperBound : self >= range.lowerBound ? self : range.lowerBound
  }
}

extension Int {
  /// Converts without trapping: the result stays within ±2³⁰, so that sums and products of two cannot overflow.
  @inlinable
  package init(saturating value: Double) {
    self.init(value.clamped(to: -0x1p30...0x1p30))
  }

  /// With commas between the thousands, as the manual writes the limits.
  package var grouped: String {
    self < 1_000 ? String(self) : (self / 1_000).grouped + "," + String(1_000 + self % 1_000).dropFirst()
  }
}

extension Double {
  /// Reads digits with a sign, a point and an exponent, but not "nan", "inf" or hexadecimal.
  package init?(decimal text: some StringProtocol) {
    guard text.utf8.allSatisfy("0123456789+-.eE".utf8.contains) else { return nil }
    self.init(text)
  }

  /// The number with exactly that many decimals, and a point whatever the locale.
  package func fixed(_ decimals: Int) -> String {
    let unit = (0..<decimals).reduce(1) { product, _ in product * 10 }
    guard let steps = Int(exactly: (magnitude * Double(unit)).rounded()) else { return description }
    let fraction = decimals == 0 ? "" : "." + String(unit + steps % unit).dropFirst()
    return (self < 0 && steps > 0 ? "-" : "") + String(steps / unit) + fraction
  }

  /// The shortest spelling that reads back exactly, in JSON and in Swift.
  package var literal: String {
    Int32(exactly: self).map { String($0) } ?? description
  }
}
