import ReliefSystem

/// In SDL's frame for a gamepad: x to the right, y up, z towards the player.
package typealias Vector = SIMD3<Double>

/// One degree, in radians.
let degree: Double = .pi / 180

/// In metres per second squared.
let gravity: Double = 9.81

func squared(_ value: Double) -> Double { value * value }

extension Vector {
  static let right: Vector = Vector(1, 0, 0)
  static let up: Vector = Vector(0, 1, 0)
  static let near: Vector = Vector(0, 0, 1)

  var lengthSquared: Double { dot(self) }
  /// The magnitude of the largest component.
  var peak: Double { Swift.max(abs(x), abs(y), abs(z)) }

  func dot(_ other: Vector) -> Double { (self * other).sum() }

  func angle(to other: Vector) -> Double { atan2(cross(other).length, dot(other)) }

  /// The shortest rotation that points this vector up, as a horizontal axis times an angle.
  var turnToUp: Vector {
    let level = hypot(x, z)
    return (level > 1e-12 ? Vector(-z, 0, x) / level : .right) * atan2(level, y)
  }
}

extension Pose {
  /// The tilt of a sensor that sees the unit vector `up`.
  init(up: Vector) {
    self.init(roll: atan2(-up.x, up.y), pitch: atan2(-up.z, hypot(up.x, up.y)))
  }
}
