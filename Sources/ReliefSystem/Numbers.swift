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
}

extension Double {
  /// The number with exactly that many decimals, and a point whatever the locale.
  package func fixed(_ decimals: Int) -> String {
    let unit = (0..<decimals).reduce(1) { product, _ in product * 10 }
    guard let steps = Int(exactly: (magnitude * Double(unit)).rounded()) else { return description }
    let fraction = decimals == 0 ? "" : "." + String(unit + steps % unit).dropFirst()
    return (self < 0 && steps > 0 ? "-" : "") + String(steps / unit) + fraction
  }
}
