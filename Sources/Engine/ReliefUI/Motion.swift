import ReliefMotion

/// Gives a view the shared motion manager.
///
///     @Motion var motion
///
/// A window keeps the manager started for as long as it shows a view that reads `motion.x` or `motion.y`.
@propertyWrapper
public struct Motion: Sendable {
  /// Creates the property.
  public init() {}

  /// The shared manager.
  public var wrappedValue: MotionManager { .shared }
}
