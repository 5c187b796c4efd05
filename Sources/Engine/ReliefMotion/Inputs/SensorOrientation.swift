/// Where a sensor's top edge points, as seen by someone facing the screen. The cases run clockwise.
package enum SensorOrientation: String, CaseIterable, Sendable {
  case up, right, down, left

  /// A vector in the sensor's frame, as a sensor that pointed up would have seen it.
  package func upright(_ vector: Vector) -> Vector {
    switch self {
    case .up: vector
    case .right: Vector(-vector.z, vector.y, vector.x)
    case .down: Vector(-vector.x, vector.y, -vector.z)
    case .left: Vector(vector.z, vector.y, -vector.x)
    }
  }
}
