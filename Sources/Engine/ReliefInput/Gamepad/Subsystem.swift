import CSDL
import ReliefSystem

/// SDL's gamepad subsystem. SDL counts starts and stops, so this leaves a window's subsystems alone.
enum Subsystem {
  static func start() throws(ReliefError) {
    // Hints lose to the environment, so users can still overrule these.
    // Over Bluetooth, Sony's pads send motion only in the mode that also allows rumble.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1")
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1")
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
    guard SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0 else {
      throw ReliefError("gamepads are unavailable (\(lastError))", fix: "The mouse and the arrow keys still tilt.")
    }
  }

  static func stop() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER)
  }

  static var lastError: String { String(cString: SDL_GetError()) }

  /// The device indices of everything that SDL takes for a joystick. They change with each plugging.
  static var joysticks: Range<Int32> { 0..<max(SDL_NumJoysticks(), 0) }
}
