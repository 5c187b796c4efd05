import CSDL
import ReliefMotion

/// The gyro and accelerometer of a handheld itself. SDL switches such a sensor on by opening it.
final class BuiltInSensors {
  private var open: [OpaquePointer] = []
  private var isOn: Bool = false
  private var sensor: LiveSensor = LiveSensor(.builtIn, device: -1)

  /// Nil if SDL has no sensor support or finds no accelerometer.
  init?() {
    guard SDL_InitSubSystem(SDL_INIT_SENSOR) == 0 else { return nil }
    guard Self.index(of: SDL_SENSOR_ACCEL) != nil else {
      SDL_QuitSubSystem(SDL_INIT_SENSOR)
      return nil
    }
  }

  func close() {
    switchSensors(on: false)
    SDL_QuitSubSystem(SDL_INIT_SENSOR)
  }

  func receive(_ event: SDL_SensorEvent) {
    guard let source = open.first(where: { SDL_SensorGetInstanceID($0) == event.which }) else { return }
    let values = Vector(screen: Vector(Double(event.data.0), Double(event.data.1), Double(event.data.2)))
    if SDL_SensorGetType(source) == SDL_SENSOR_GYRO {
      sensor.receive(gyro: values)
    } else {
      sensor.receive(acceleration: values, stamp: Double(event.timestamp_us) / 1e6)
    }
  }

  func update(_ manager: MotionManager, at now: Double, display: Int32, recorder: Recorder?) {
    if isOn != (manager.activeCount > 0) { switchSensors(on: !isOn) }
    guard isOn else { return }
    sensor.mounting = SensorOrientation(display: SDL_GetDisplayOrientation(display))
    sensor.update(manager, at: now, recorder: recorder)
  }

  private func switchSensors(on: Bool) {
    for sensor in open { SDL_SensorClose(sensor) }
    isOn = on
    open = on ? [SDL_SENSOR_GYRO, SDL_SENSOR_ACCEL].compactMap { Self.index(of: $0).flatMap(SDL_SensorOpen) } : []
  }

  private static func index(of type: SDL_SensorType) -> Int32? {
    (0..<max(SDL_NumSensors(), 0)).first { SDL_SensorGetDeviceType($0) == type }
  }
}

extension Vector {
  /// From a handheld's frame, where y points to the top of the screen and z out of it, to that of a pad.
  package init(screen: Vector) {
    self.init(screen.x, screen.z, -screen.y)
  }
}

extension SensorOrientation {
  /// SDL gives a built-in sensor's axes for portrait, and calls it landscape when the right side is up.
  package init(display: SDL_DisplayOrientation) {
    switch display {
    case SDL_ORIENTATION_LANDSCAPE: self = .left
    case SDL_ORIENTATION_LANDSCAPE_FLIPPED: self = .right
    case SDL_ORIENTATION_PORTRAIT_FLIPPED: self = .down
    default: self = .up
    }
  }
}
