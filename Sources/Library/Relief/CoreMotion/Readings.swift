import Foundation
import ReliefMotion

/// An acceleration in units of gravity. x points right, y to the top edge, and z out of the screen.
public struct CMAcceleration: Sendable {
  /// The component along x.
  public var x: Double
  /// The component along y.
  public var y: Double
  /// The component along z.
  public var z: Double

  /// Creates the value.
  public init(x: Double = 0, y: Double = 0, z: Double = 0) {
    self.x = x
    self.y = y
    self.z = z
  }
}

/// A rate of turn about each axis, in radians per second.
public struct CMRotationRate: Sendable {
  /// The component along x.
  public var x: Double
  /// The component along y.
  public var y: Double
  /// The component along z.
  public var z: Double

  /// Creates the value.
  public init(x: Double = 0, y: Double = 0, z: Double = 0) {
    self.x = x
    self.y = y
    self.z = z
  }
}

/// A rotation as a unit quaternion.
public struct CMQuaternion: Sendable {
  /// The imaginary part along x.
  public var x: Double
  /// The imaginary part along y.
  public var y: Double
  /// The imaginary part along z.
  public var z: Double
  /// The real part.
  public var w: Double
}

/// What an attitude is measured from. In Relief that is always the pose at rest.
public enum CMAttitudeReferenceFrame: Sendable {
  /// Each of Core Motion's frames has z vertical, and they differ only in a heading, which Relief has not.
  case xArbitraryZVertical, xArbitraryCorrectedZVertical, xMagneticNorthZVertical, xTrueNorthZVertical
}

/// A tilt in radians.
public final class CMAttitude: NSObject, NSCopying, @unchecked Sendable {
  /// Positive with the right edge down.
  public private(set) var roll: Double
  /// Positive with the far edge raised.
  public private(set) var pitch: Double
  /// Always 0, since turning on the spot changes nothing.
  public let yaw: Double = 0

  init(roll: Double, pitch: Double) {
    self.roll = roll
    self.pitch = pitch
  }

  /// The pitch about x, and then the roll about the device's own y.
  public var quaternion: CMQuaternion {
    CMQuaternion(
      x: sin(pitch / 2) * cos(roll / 2), y: cos(pitch / 2) * sin(roll / 2), z: sin(pitch / 2) * sin(roll / 2),
      w: cos(pitch / 2) * cos(roll / 2))
  }

  /// Measures the roll and the pitch from those of `attitude`.
  public func multiply(byInverseOf attitude: CMAttitude) {
    roll -= attitude.roll
    pitch -= attitude.pitch
  }

  /// An attitude that does not change when this one does.
  public func copy(with zone: NSZone? = nil) -> Any {
    CMAttitude(roll: roll, pitch: pitch)
  }
}

/// One reading of the tilt, as from a phone that lies flat at rest and turns without moving.
public struct CMDeviceMotion: Sendable {
  /// Seconds on a monotonic clock.
  public let timestamp: TimeInterval
  /// The tilt.
  public let attitude: CMAttitude
  /// The way down, which is (0, 0, −1) at rest.
  public let gravity: CMAcceleration
  /// How fast the pitch (x) and the roll (y) are changing.
  public let rotationRate: CMRotationRate
  /// Always zero.
  public let userAcceleration: CMAcceleration = CMAcceleration()

  init(_ pose: Pose, rate: Pose, at time: Double) {
    timestamp = time
    attitude = CMAttitude(roll: pose.roll, pitch: pose.pitch)
    gravity = CMAcceleration(
      x: sin(pose.roll) * cos(pose.pitch), y: -sin(pose.pitch), z: -cos(pose.roll) * cos(pose.pitch))
    rotationRate = CMRotationRate(x: rate.pitch, y: rate.roll)
  }
}

/// One reading of an accelerometer.
public struct CMAccelerometerData: Sendable {
  /// Seconds on a monotonic clock.
  public let timestamp: TimeInterval
  /// The same as `CMDeviceMotion.gravity`.
  public let acceleration: CMAcceleration

  init(_ motion: CMDeviceMotion) {
    timestamp = motion.timestamp
    acceleration = motion.gravity
  }
}

/// One reading of a gyro.
public struct CMGyroData: Sendable {
  /// Seconds on a monotonic clock.
  public let timestamp: TimeInterval
  /// The same as `CMDeviceMotion.rotationRate`.
  public let rotationRate: CMRotationRate

  init(_ motion: CMDeviceMotion) {
    timestamp = motion.timestamp
    rotationRate = motion.rotationRate
  }
}
