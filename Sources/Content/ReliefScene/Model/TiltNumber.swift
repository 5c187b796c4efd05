import ReliefGraphics
import ReliefMotion
import ReliefUI

/// A number that may follow the tilt: `base`, plus so much for each radian of roll and of pitch.
package struct TiltNumber: Hashable, Sendable, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral {
  package var base: Double
  package var roll: Double
  package var pitch: Double

  package init(base: Double = 0, roll: Double = 0, pitch: Double = 0) {
    self.base = base
    self.roll = roll
    self.pitch = pitch
  }

  package init(integerLiteral value: Int) { self.init(base: Double(value)) }
  package init(floatLiteral value: Double) { self.init(base: value) }

  package var followsTilt: Bool { roll != 0 || pitch != 0 }

  /// Exported Swift code adds in this same order, and so gets the same bits.
  package func value(at pose: Pose) -> Double {
    base + roll * pose.roll + pitch * pose.pitch
  }

  var swift: String {
    var sum = base != 0 || !followsTilt ? base.swift : ""
    for (factor, name) in [(roll, "motion.x"), (pitch, "motion.y")] where factor != 0 {
      sum += sum.isEmpty ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ")
      sum += abs(factor) == 1 ? name : "\(abs(factor).swift) * \(name)"
    }
    return sum
  }

  /// As an argument in Swift, or nil for 0, which is the default.
  func argument(_ label: String) -> String? { self == 0 ? nil : "\(label): \(swift)" }
}

/// A point or an offset that may follow the tilt.
package struct TiltPoint: Hashable, Sendable {
  package var x: TiltNumber
  package var y: TiltNumber

  package static let zero: TiltPoint = TiltPoint(x: 0, y: 0)

  package init(x: TiltNumber, y: TiltNumber) {
    self.x = x
    self.y = y
  }

  /// Moves `travel` points across for each radian of roll, and as far down for each radian of pitch.
  package init(travel: Double) {
    self.init(x: TiltNumber(roll: travel), y: TiltNumber(pitch: travel))
  }

  var parts: [TiltNumber] { [x, y] }

  package func value(at pose: Pose) -> Point { Point(x.value(at: pose), y.value(at: pose)) }

  func unitPoint(at pose: Pose) -> UnitPoint { UnitPoint(x: x.value(at: pose), y: y.value(at: pose)) }

  /// As a `UnitPoint` in Swift.
  var swift: String {
    let steps: [TiltNumber] = [0, 0.5, 1]
    guard let column = steps.firstIndex(of: x), let row = steps.firstIndex(of: y) else {
      return "UnitPoint(x: \(x.swift), y: \(y.swift))"
    }
    return ".\(SceneAlignment.grid[row][column])"
  }
}

extension Codec<TiltNumber> {
  static let tiltNumber: Codec = Codec<Double>.number.map({ TiltNumber(base: $0) }, back: { $0.base }).or(
    .object(
      "a number that follows the tilt", defaults: 0,
      [Key("base", \.base, .number), Key("roll", \.roll, .number), Key("pitch", \.pitch, .number)]),
    for: .object, when: { $0.followsTilt })
}

extension Codec<TiltPoint> {
  static let tiltPoint: Codec = Codec<TiltNumber>.tiltNumber.tuple("x", "y")
    .map({ TiltPoint(x: $0[0], y: $0[1]) }, back: { [$0.x, $0.y] })
}
