import ReliefGraphics

/// Where the pointer last paused over the scene.
///
/// A hand on its way to the inspector sweeps the pose to the right edge. That was not meant as a tilt, so on arrival
/// the pose goes back to where it was left.
struct PointerTrail {
  private static let pause: Double = 0.3

  private var paused: Point = .zero
  private var latest: (tilt: Point, time: Double)?

  /// - Returns: The tilt to follow.
  mutating func move(to tilt: Point, at now: Double) -> Point {
    if let latest, now - latest.time >= Self.pause { paused = latest.tilt }
    latest = (tilt, now)
    return tilt
  }

  /// The pointer is over the inspector.
  /// - Returns: The tilt to go back to, if it has just swept there.
  mutating func leave(at now: Double) -> Point? {
    guard let (tilt, time) = latest.take() else { return nil }
    guard now - time >= Self.pause || tilt.x < 0.7 else { return paused }
    paused = tilt
    return nil
  }
}
