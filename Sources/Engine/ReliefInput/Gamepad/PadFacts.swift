import CSDL

/// What is known about a pad, and what that says about a missing gyro.
struct PadFacts: Equatable, Sendable {
  enum Family: Sendable {
    /// A model that has a gyro: Sony's since the DualShock 4, and Nintendo's for the Switch.
    case withGyro
    case dualShock3
    case steamDeck
    /// The stand-in that Steam Input shows in place of the real pad.
    case steamInput
    case other
  }

  var name: String
  var family: Family
  var hasGyro: Bool
  var hasAccelerometer: Bool
  /// Whether SDL reads it through hidraw, and not through the kernel's driver.
  var isRaw: Bool
  /// Whether the SDL in use is 2.30 or later.
  var hasRecentSDL: Bool

  var sensors: String {
    hasAccelerometer ? (hasGyro ? "gyro and accelerometer" : "accelerometer only") : "no motion sensors"
  }

  /// Why a pad that should have a gyro shows none, and what to do. Nil if nothing is wrong.
  var missingGyro: String? {
    guard !hasGyro else { return nil }
    switch family {
    case .other:
      return nil
    case .dualShock3:
      // SDL leaves that driver off on Linux, where the kernel's is more dependable, so the choice is the user's.
      return hasAccelerometer ? nil : "It has only an accelerometer. To use that, set SDL_JOYSTICK_HIDAPI_PS3=1."
    case .steamInput:
      return "Steam Input hides its sensors. Turn Steam Input off for Relief, or quit Steam."
    case .steamDeck where !hasRecentSDL:
      return "The Steam Deck's sensors need SDL 2.30 or later. Update SDL."
    case .withGyro where isRaw:
      return "It reports no sensors, as many third-party models do. If it has them, connect it by USB and quit Steam."
    case .withGyro, .steamDeck:
      return "Its sensors need read and write access to /dev/hidraw*. Install the steam-devices package, quit Steam, "
        + "and plug the pad in again."
    }
  }
}

extension PadFacts {
  init(controller: OpaquePointer) {
    var version = SDL_version()
    SDL_GetVersion(&version)
    self.init(
      name: SDL_GameControllerName(controller).map { String(cString: $0) } ?? "Gamepad",
      family: Self.family(of: controller),
      hasGyro: SDL_GameControllerHasSensor(controller, SDL_SENSOR_GYRO) == SDL_TRUE,
      hasAccelerometer: SDL_GameControllerHasSensor(controller, SDL_SENSOR_ACCEL) == SDL_TRUE,
      // SDL signs the GUID of a pad that its own HID drivers run.
      isRaw: SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)).data.14 == UInt8(ascii: "h"),
      hasRecentSDL: (version.major, version.minor) >= (2, 30))
  }

  private static func family(of controller: OpaquePointer) -> Family {
    let sony: UInt16 = 0x054C
    let valve: UInt16 = 0x28DE
    switch (SDL_GameControllerGetVendor(controller), SDL_GameControllerGetProduct(controller)) {
    case (sony, 0x0268): return .dualShock3
    case (valve, 0x11FF): return .steamInput
    case (valve, 0x1205): return .steamDeck
    default:
      let types = [
        SDL_CONTROLLER_TYPE_PS4, SDL_CONTROLLER_TYPE_PS5, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO,
        SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT,
        SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR,
      ]
      return types.contains(SDL_GameControllerGetType(controller)) ? .withGyro : .other
    }
  }
}
