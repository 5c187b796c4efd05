import CSDL
import ReliefSystem

/// The text of `relief gamepads`.
package enum GamepadList {
  /// Each pad with its sensors, and why a gyro is missing. It needs no display, and has no final line break.
  package static func text() throws(ReliefError) -> String {
    try Subsystem.start()
    defer { Subsystem.stop() }
    let lines = Subsystem.joysticks.map(describe)
    guard lines.isEmpty else { return lines.joined(separator: "\n") }
    return """
      No gamepads found.
      Connect one by USB or Bluetooth. If one is connected, install the steam-devices package, which grants access \
      to it, and plug it in again.
      """
  }

  private static func describe(_ index: Int32) -> String {
    let name = SDL_JoystickNameForIndex(index).map { String(cString: $0) } ?? "Joystick"
    guard SDL_IsGameController(index) == SDL_TRUE else {
      return "\(name): not usable\n  SDL does not know its buttons. Give it a mapping in SDL_GAMECONTROLLERCONFIG."
    }
    guard let controller = SDL_GameControllerOpen(index) else {
      return "\(name): not usable\n  It could not be opened (\(Subsystem.lastError)). Plug it in again."
    }
    defer { SDL_GameControllerClose(controller) }

    // A pad may reveal its sensors only with its first full report.
    let deadline = Time.now + 0.5
    while PadFacts(controller: controller).missingGyro != nil && Time.now < deadline {
      Time.sleep(until: Time.now + 0.02)
      SDL_GameControllerUpdate()
    }
    let facts = PadFacts(controller: controller)
    let rate = Double(SDL_GameControllerGetSensorDataRate(controller, SDL_SENSOR_ACCEL))
    let detail = !facts.hasAccelerometer ? "; the left stick tilts" : rate > 0 ? " at \(rate.fixed(0)) Hz" : ""
    return "\(facts.name): \(facts.sensors)\(detail)" + (facts.missingGyro.map { "\n  No gyro: \($0)" } ?? "")
  }
}
