import CSDL
import ReliefMotion

/// One open gamepad. SDL gives a pad that is plugged in again a new id, so it starts afresh.
final class Pad {
  /// Sensors can appear late, so their absence is not reported at once, and they are looked for now and then.
  private static let recheckInterval: Double = 1

  let id: SDL_JoystickID
  private(set) var facts: PadFacts
  private let controller: OpaquePointer
  private var sensor: LiveSensor
  private var stick: Stick
  /// What was last asked of SDL.
  private var sensorsAreOn: Bool = false
  private var nextRecheck: Double?
  private var lastWarning: String?
  private var refusal: String?
  private var wasSilent: Bool = false

  init?(index: Int32) {
    guard let controller = SDL_GameControllerOpen(index) else { return nil }
    self.controller = controller
    id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller))
    facts = PadFacts(controller: controller)
    sensor = LiveSensor(.gyro, device: Int(id))
    stick = Stick(device: Int(id))
  }

  func close(_ manager: MotionManager) {
    sensor.withdraw(from: manager)
    stick.withdraw(from: manager)
    if SDL_GameControllerGetAttached(controller) == SDL_TRUE && sensorsAreOn { switchSensors(on: false) }
    SDL_GameControllerClose(controller)
  }

  func receive(_ event: SDL_ControllerSensorEvent) {
    guard sensorsAreOn else { return }
    let values = Vector(Double(event.data.0), Double(event.data.1), Double(event.data.2))
    // The left half of a pair of Joy-Cons and a Wii's nunchuk have sensor types of their own.
    if event.sensor == SDL_SENSOR_GYRO.rawValue {
      sensor.receive(gyro: values)
    } else if event.sensor == SDL_SENSOR_ACCEL.rawValue {
      sensor.receive(acceleration: values, stamp: Double(event.timestamp_us) / 1e6)
    }
  }

  func receive(_ event: SDL_ControllerAxisEvent) {
    let value = Double(event.value) / Double(SDL_JOYSTICK_AXIS_MAX)
    if event.axis == SDL_CONTROLLER_AXIS_LEFTX.rawValue { stick.position.x = value }
    if event.axis == SDL_CONTROLLER_AXIS_LEFTY.rawValue { stick.position.y = value }
  }

  func update(_ manager: MotionManager, at now: Double) -> [SourceEvent] {
    var events = recheck(at: now)
    let wanted = manager.activeCount > 0 && facts.hasAccelerometer
    if wanted != sensorsAreOn { switchSensors(on: wanted) }
    if sensorsAreOn { sensor.update(manager, at: now) }
    // A silent pad cannot say that its stick was let go.
    if sensor.isSilent && !wasSilent {
      stick.position = .zero
      events.append(.notice("\(facts.name) has stopped sending motion."))
    }
    wasSilent = sensor.isSilent
    stick.update(manager)
    return events
  }

  private func recheck(at now: Double) -> [SourceEvent] {
    nextRecheck = nextRecheck ?? now + Self.recheckInterval
    guard let due = nextRecheck, now >= due else { return [] }
    nextRecheck = now + Self.recheckInterval
    let before = facts
    facts = PadFacts(controller: controller)
    if sensorsAreOn && (facts != before || refusal != nil) { switchSensors(on: true) }

    let warning = (refusal ?? facts.missingGyro).map { "\(facts.name) shows no gyro. \($0)" }
    defer { lastWarning = warning }
    if let warning { return warning == lastWarning ? [] : [.warning(warning)] }
    return facts == before ? [] : [.notice("\(facts.name): \(facts.sensors).")]
  }

  private func switchSensors(on: Bool) {
    sensorsAreOn = on
    refusal = nil
    for (type, isPresent) in [(SDL_SENSOR_GYRO, facts.hasGyro), (SDL_SENSOR_ACCEL, facts.hasAccelerometer)]
    where isPresent {
      if SDL_GameControllerSetSensorEnabled(controller, type, on ? SDL_TRUE : SDL_FALSE) != 0 && on {
        refusal = "It refused to switch its sensors on (\(Subsystem.lastError)). Plug it in again."
      }
    }
  }
}
