import Foundation
import ReliefMotion
import ReliefSystem
import Synchronization

/// The workings of one `CMMotionManager`: its streams, and its active count.
final class MotionClient: Sendable {
  enum Sensor {
    case deviceMotion, accelerometer, gyro
  }

  private struct Status {
    var streams: [Sensor: MotionStream] = [:]
    var intervals: [Sensor: Double] = [:]
    weak var rendering: Rendering?
    var holdsCount: Bool = false {
      didSet { if holdsCount != oldValue { holdsCount ? MotionManager.shared.start() : MotionManager.shared.stop() } }
    }
  }

  private struct Reference {
    weak var client: MotionClient?
  }

  /// As in Core Motion, the fastest rate is 100 Hz.
  private static let shortestInterval: Double = 0.01
  private static let references: Mutex<[Reference]> = Mutex([])

  private let status: Mutex<Status> = Mutex(Status())

  static var all: [MotionClient] { references.withLock { $0.compactMap(\.client) } }

  init() {
    Self.references.withLock { $0 = $0.filter { $0.client != nil } + [Reference(client: self)] }
  }

  deinit {
    status.withLock { $0.holdsCount = false }
  }

  subscript(intervalOf sensor: Sensor) -> Double {
    get { status.withLock { $0.intervals[sensor] ?? Self.shortestInterval } }
    set { status.withLock { $0.intervals[sensor] = newValue.clamped(to: Self.shortestInterval...3600) } }
  }

  func isActive(_ sensor: Sensor) -> Bool {
    status.withLock { $0.streams[sensor] != nil }
  }

  func reading(of sensor: Sensor) -> CMDeviceMotion? {
    guard let rate = status.withLock({ $0.streams[sensor]?.rate }) else { return nil }
    let pose = Rendering.current?.pose ?? Pose(roll: MotionManager.shared.x, pitch: MotionManager.shared.y)
    return CMDeviceMotion(pose, rate: rate, at: Time.now)
  }

  /// A picture needs no sensors, so a start within one takes no count.
  func start(_ sensor: Sensor, on queue: OperationQueue? = nil, handler: @escaping (CMDeviceMotion) -> Void = { _ in })
  {
    let stream = MotionStream(queue: queue, handler: handler)
    // The old handler is released outside the lock, since what it captured may stop this manager as it goes.
    _ = status.withLock { status in
      status.rendering = Rendering.current
      if status.rendering == nil { status.holdsCount = true }
      return status.streams.updateValue(stream, forKey: sensor)
    }
  }

  func stop(_ sensor: Sensor) {
    _ = status.withLock { status in
      defer { if status.streams.isEmpty { status.holdsCount = false } }
      return status.streams.removeValue(forKey: sensor)
    }
  }

  /// When a window next has a reading to give.
  func dueTime(for pose: Pose, changes: Int) -> Double {
    status.withLock { status in
      let times = status.streams.values.map { $0.dueTime(for: pose, changes: changes) }
      return status.rendering == nil ? times.min() ?? .infinity : .infinity
    }
  }

  /// Gives the readings that are due. A window calls it on the main thread.
  func update(to pose: Pose, at now: Double, changes: Int) {
    let readings = status.withLock { status -> [(MotionStream, CMDeviceMotion)] in
      guard status.rendering == nil else { return [] }
      status.holdsCount = !status.streams.isEmpty
      return status.streams.compactMap { sensor, stream in
        guard stream.dueTime(for: pose, changes: changes) <= now else { return nil }
        let interval = status.intervals[sensor] ?? Self.shortestInterval
        let reading = status.streams[sensor]?.read(pose, at: now, interval: interval, changes: changes)
        return reading.map { (stream, $0) }
      }
    }
    for (stream, reading) in readings {
      if let queue = stream.queue, queue !== OperationQueue.main {
        queue.addOperation { stream.handler(reading) }
      } else {
        stream.handler(reading)
      }
    }
  }

  /// Lets a picture feed a manager that was started outside it. The next window takes the count again.
  func lend(to rendering: Rendering, keepsCount: Bool) {
    status.withLock { status in
      guard status.rendering == nil else { return }
      status.rendering = rendering
      if !keepsCount { status.holdsCount = false }
    }
  }

  /// Gives a picture's pose to the handlers that have not had it, on this thread.
  /// - Returns: Whether there were any.
  func show(_ rendering: Rendering) -> Bool {
    let streams = status.withLock { status -> [MotionStream] in
      guard status.rendering === rendering else { return [] }
      let behind = status.streams.filter { $0.value.pose != rendering.pose }
      for sensor in behind.keys { status.streams[sensor]?.hold(rendering.pose) }
      return Array(behind.values)
    }
    for stream in streams { stream.handler(CMDeviceMotion(rendering.pose, rate: .rest, at: Time.now)) }
    return !streams.isEmpty
  }
}
