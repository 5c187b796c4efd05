/// An error-state Kalman filter with seven states: two of tilt, two of velocity and three of gyro bias.
struct KalmanFilter {
  /// One number for each state. The eighth is unused.
  typealias Row = SIMD8<Double>

  /// Tilt is a rotation about a horizontal axis, velocity is along one, and bias is about the sensor's own axes.
  enum Quantity {
    case tilt, velocity, bias

    /// Where its components are in a row.
    fileprivate var slots: Range<Int> {
      switch self {
      case .tilt: 0..<2
      case .velocity: 2..<4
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
    case .velocity: Row(0, 0, direction.x, direction.z, 0, 0, 0, 0)
    case .bias: Row(0, 0, 0, 0, direction.x, direction.y, direction.z, 0)
    }
  }

  /// Adds to a quantity's variance, but takes it no further than `limit`.
  mutating func addVariance(_ quantity: Quantity, by variance: Double, upTo limit: Double) {
    for slot in quantity.slots { covariance[slot][slot] += max(min(variance, limit - covariance[slot][slot]), 0) }
  }

  /// The prediction step: the state picked out by `target` gains the linear combination `source` of the others.
  mutating func propagate(into target: Row, from source: Row) {
    let cross = times(source)
    let variance = (cross * source).sum()
    for slot in covariance.indices {
      covariance[slot] += (cross + target * variance) * target[slot] + target * cross[slot]
    }
  }

  /// The measurement step: the linear combination `row` of the states was measured as `value`.
  /// - Parameter gate: An innovation of more than this many standard deviations is ignored.
  mutating func update(_ row: Row, as value: Double, variance: Double, gate: Double = .infinity) {
    let cross = times(row)
    let innovationVariance = (cross * row).sum() + variance
    let innovation = value - (estimate * row).sum()
    guard innovation * innovation <= gate * gate * innovationVariance else { return }
    estimate += cross * (innovation / innovationVariance)
    for slot in covariance.indices { covariance[slot] -= cross * cross[slot] / innovationVariance }
  }

  /// Returns the estimated errors and resets them, so the caller must apply them.
  mutating func takeEstimate() -> (tilt: Vector, velocity: Vector, bias: Vector) {
    let errors = estimate
    estimate = .zero
    return (Vector(errors[0], 0, errors[1]), Vector(errors[2], 0, errors[3]), Vector(errors[4], errors[5], errors[6]))
  }

  private func times(_ row: Row) -> Row {
    covariance.indices.reduce(.zero) { $0 + covariance[$1] * row[$1] }
  }
}
