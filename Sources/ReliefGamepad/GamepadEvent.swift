import CSDL

/// Something that the window should do or show because of a gamepad.
package enum GamepadEvent: Equatable, Sendable {
  case screenshot, previousScene, nextScene, toggleLock, recenter, toggleHelp
  /// News for the window, as a sentence.
  case notice(String)
  /// Trouble and what to do about it, which is worth showing for longer and on standard error too.
  case warning(String)
}

extension GamepadEvent {
  package var isButton: Bool {
    switch self {
    case .notice, .warning: false
    default: true
    }
  }

  init?(button: SDL_GameControllerButton) {
    switch button {
    case SDL_CONTROLLER_BUTTON_A: self = .screenshot
    case SDL_CONTROLLER_BUTTON_B: self = .recenter
    case SDL_CONTROLLER_BUTTON_X: self = .toggleLock
    case SDL_CONTROLLER_BUTTON_START: self = .toggleHelp
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: self = .previousScene
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: self = .nextScene
    default: return nil
    }
  }
}
