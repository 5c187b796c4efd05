import Foundation

/// Core Motion's manager, as a front for `MotionManager.shared`: the mouse, the arrow keys and gamepads drive it.
///
/// While any of its updates are started it holds one active count, which it gives up when it is stopped or released.
/// Handlers are called by an open window while the tilt changes, and by `ImageRenderer` with its pose.
public final class CMMotionManager: Sendable {
  private let client: MotionClient = MotionClient()

  /// Creates a manager that is stopped.
  public init() {}

  /// Always true.
  public var isDeviceMotionAvailable: Bool { true }
  /// Whether device motion has been started.
  public var isDeviceMotionActive: Bool { client.isActive(.deviceMotion) }
  /// The present reading, or nil while stopped.
  public var deviceMotion: CMDeviceMotion? { client.reading(of: .deviceMotion) }
  /// The least time between calls of the handler, in seconds.
  public var deviceMotionUpdateInterval: TimeInterval {
    get { client[intervalOf: .deviceMotion] }
    set { client[intervalOf: .deviceMotion] = newValue }
  }

  /// Starts updates that are read from `deviceMotion`.
  public func startDeviceMotionUpdates(using frame: CMAttitudeReferenceFrame = .xArbitraryZVertical) {
    client.start(.deviceMotion)
  }

  /// Starts updates that are given to `handler` on `queue`. Its error is always nil.
  public func startDeviceMotionUpdates(
    using frame: CMAttitudeReferenceFrame = .xArbitraryZVertical, to queue: OperationQueue,
    withHandler handler: @escaping (CMDeviceMotion?, (any Error)?) -> Void
  ) {
    client.start(.deviceMotion, on: queue) { handler($0, nil) }
  }

  /// Stops device motion, and releases its handler.
  public func stopDeviceMotionUpdates() {
    client.stop(.deviceMotion)
  }

  /// Always true.
  public var isAccelerometerAvailable: Bool { true }
  /// Whether the accelerometer has been started.
  public var isAccelerometerActive: Bool { client.isActive(.accelerometer) }
  /// The present reading, or nil while stopped.
  public var accelerometerData: CMAccelerometerData? {
    client.reading(of: .accelerometer).map(CMAccelerometerData.init)
  }
  /// The least time between calls of the handler, in seconds.
  public var accelerometerUpdateInterval: TimeInterval {
    get { client[intervalOf: .accelerometer] }
    set { client[intervalOf: .accelerometer] = newValue }
  }

  /// Starts updates that are read from `accelerometerData`.
  public func startAccelerometerUpdates() {
    client.start(.accelerometer)
  }

  /// Starts updates that are given to `handler` on `queue`. Its error is always nil.
  public func startAccelerometerUpdates(
    to queue: OperationQueue, withHandler handler: @escaping (CMAccelerometerData?, (any Error)?) -> Void
  ) {
    client.start(.accelerometer, on: queue) { handler(CMAccelerometerData($0), nil) }
  }

  /// Stops the accelerometer, and releases its handler.
  public func stopAccelerometerUpdates() {
    client.stop(.accelerometer)
  }

  /// Always true.
  public var isGyroAvailable: Bool { true }
  /// Whether the gyro has been started.
  public var isGyroActive: Bool { client.isActive(.gyro) }
  /// The present reading, or nil while stopped.
  public var gyroData: CMGyroData? { client.reading(of: .gyro).map(CMGyroData.init) }
  /// The least time between calls of the handler, in seconds.
  public var gyroUpdateInterval: TimeInterval {
    get { client[intervalOf: .gyro] }
    set { client[intervalOf: .gyro] = newValue }
  }

  /// Starts updates that are read from `gyroData`.
  public func startGyroUpdates() {
    client.start(.gyro)
  }

  /// Starts updates that are given to `handler` on `queue`. Its error is always nil.
  public func startGyroUpdates(
    to queue: OperationQueue, withHandler handler: @escaping (CMGyroData?, (any Error)?) -> Void
  ) {
    client.start(.gyro, on: queue) { handler(CMGyroData($0), nil) }
  }

  /// Stops the gyro, and releases its handler.
  public func stopGyroUpdates() {
    client.stop(.gyro)
  }
}
