/// The covariance of a Kalman filter over seven errors, with the estimate of them that measurements have built up.
struct Uncertainty {
  /// One number for each error, and a spare.
  typealias Row = SIMD8<Double>

  /// Tilt is a turn about a level axis of the world, speed is along one, and bias is about the sensor's own axes.
  enum Quantity {
    case tilt, speed, bias

    /// Where its components are in a row.
    fileprivate var slots: Range<Int> {
      switch self {
      case .tilt: 0..<2
      case .speed: 2..<4
      case .bias: 4..<7
      }
    }
  }

  private var covariance: [Row] = Array(repeating: .zero, count: 7)
  private var estimate: Row = .zero

  /// The row that picks out one quantity's component along a direction.
  static func row(_ quantity: Quantity, along direction: Vector) -> Row {
    switch quantity {
    case .tilt: Row(direction.x, direction.z, 0, 0, 0, 0, 0, 0)
    case .speed: Row(0, 0, direction.x, direction.z, 0, 0, 0, 0)
    case .bias: Row(0, 0, 0, 0, direction.x, direction.y, direction.z, 0)
    }
  }

  /// Adds to a quantity's variance, but takes it no further than `limit`.
  mutating func grow(_ quantity: Quantity, by variance: Double, upTo limit: Double) {
    for slot in quantity.slots { covariance[slot][slot] += max(min(variance, limit - covariance[slot][slot]), 0) }
  }

  /// Lets time pass, in which the error picked out by `target` gains the combination `source` of the others.
  mutating func couple(_ target: Row, to source: Row) {
    let spread = times(source)
    let variance = (spread * source).sum()
    for slot in covariance.indices {
      covariance[slot] += (spread + target * variance) * target[slot] + target * spread[slot]
    }
  }

  /// Takes in that the combination `row` of the errors was measured as `value`.
  /// - Parameter gate: A value more than this many deviations from what was expected is ignored.
  mutating func measure(_ row: Row, as value: Double, variance: Double, gate: Double = .infinity) {
    let spread = times(row)
    let total = (spread * row).sum() + variance
    let surprise = value - (estimate * row).sum()
    guard surprise * surprise <= gate * gate * total else { return }
    estimate += spread * (surprise / total)
    for slot in covariance.indices { covariance[slot] -= spread * spread[slot] / total }
  }

  /// Hands over the estimated errors, which the caller must now correct.
  mutating func takeEstimate() -> (tilt: Vector, speed: Vector, bias: Vector) {
    let errors = estimate
    estimate = .zero
    return (Vector(errors[0], 0, errors[1]), Vector(errors[2], 0, errors[3]), Vector(errors[4], errors[5], errors[6]))
  }

  private func times(_ row: Row) -> Row {
    covariance.indices.reduce(.zero) { $0 + covariance[$1] * row[$1] }
  }
}
