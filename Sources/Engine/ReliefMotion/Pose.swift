/// A tilt in radians. Roll is positive with the right edge down, and pitch with the far edge raised.
package struct Pose: Hashable, Sendable {
  package var roll: Double
  package var pitch: Double

  package static let rest: Pose = Pose(roll: 0, pitch: 0)

  package init(roll: Double, pitch: Double) {
    self.roll = roll
    self.pitch = pitch
  }

  var magnitude: Double { (roll * roll + pitch * pitch).squareRoot() }

  static func + (a: Pose, b: Pose) -> Pose { Pose(roll: a.roll + b.roll, pitch: a.pitch + b.pitch) }
  static func - (a: Pose, b: Pose) -> Pose { Pose(roll: a.roll - b.roll, pitch: a.pitch - b.pitch) }
  static func * (pose: Pose, factor: Double) -> Pose { Pose(roll: pose.roll * factor, pitch: pose.pitch * factor) }

  /// Part of the way to `other`, and exactly `other` from a fraction of 1.
  func moved(towards other: Pose, by fraction: Double) -> Pose {
    fraction >= 1 ? other : self + (other - self) * fraction
  }
}
