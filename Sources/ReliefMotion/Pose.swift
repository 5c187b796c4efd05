/// A tilt in radians. Roll is positive with the right edge down, and pitch with the far edge raised.
package struct Pose: Hashable, Sendable {
  package var roll: Double
  package var pitch: Double

  package static let rest: Pose = Pose(roll: 0, pitch: 0)

  package init(roll: Double, pitch: Double) {
    self.roll = roll
    self.pitch = pitch
  }
}
