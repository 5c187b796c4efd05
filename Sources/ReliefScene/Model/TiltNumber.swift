import ReliefGraphics
import ReliefMotion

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
}

/// A point or a step that may follow the tilt.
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

  package var followsTilt: Bool { x.followsTilt || y.followsTilt }

  package func value(at pose: Pose) -> Point {
    Point(x.value(at: pose), y.value(at: pose))
  }
}
