import CSDL
import ReliefMotion
import Testing

@testable import ReliefInput

/// SDL's virtual pads have no sensors, so those are tested with the fake pad in WindowTests.
@Suite(.serialized) @MainActor struct VirtualPadTests {
  final class Rig {
    let manager = MotionManager()
    let gamepads: Gamepads
    private var now = 0.0

    init() {
      SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1")
      // Leaves out any real pad on the machine.
      SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000")
      gamepads = Gamepads(manager: manager)
      manager.start()
    }

    deinit { gamepads.close() }

    func plug() throws -> OpaquePointer {
      let (axes, buttons) = (SDL_CONTROLLER_AXIS_MAX.rawValue, SDL_CONTROLLER_BUTTON_MAX.rawValue)
      return try #require(
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, axes, buttons, 0)))
    }

    func unplug(_ pad: OpaquePointer) {
      let id = SDL_JoystickInstanceID(pad)
      SDL_JoystickClose(pad)
      for index in (0..<SDL_NumJoysticks()).reversed() where SDL_JoystickGetDeviceInstanceID(index) == id {
        SDL_JoystickDetachVirtual(index)
      }
    }

    /// Runs the loop for a second of its own time.
    @discardableResult
    func run() -> [SourceEvent] {
      (0..<60).flatMap { _ in
        var event = SDL_Event()
        while SDL_PollEvent(&event) == 1 { gamepads.handle(event) }
        now += 1.0 / 60
        defer { manager.advance(to: now) }
        return gamepads.update(at: now)
      }
    }
  }

  @Test func everyButtonHasItsAction() throws {
    let rig = Rig()
    let pad = try rig.plug()
    rig.run()
    let actions = (0..<SDL_CONTROLLER_BUTTON_MAX.rawValue).flatMap { button in
      [UInt8(1), 0].flatMap { state in
        SDL_JoystickSetVirtualButton(pad, button, state)
        return rig.run()
      }
    }
    #expect(
      actions
        == [.screenshot, .recenter, .toggleLock, .toggleHelp, .previousScene, .nextScene].map(SourceEvent.command))
  }

  @Test func padsComeAndGoAndTheLastMovedLeads() throws {
    let rig = Rig()
    let (first, second) = (try rig.plug(), try rig.plug())
    #expect(rig.run().count == 2 && rig.gamepads.needsPolling)
    SDL_JoystickSetVirtualAxis(first, 0, .max)
    rig.run()
    #expect(rig.manager.pose == Pose(roll: 1, pitch: 0) && rig.manager.input == .stick)
    SDL_JoystickSetVirtualAxis(second, 1, .min)
    rig.run()
    #expect(rig.manager.pose == Pose(roll: 0, pitch: -1))

    rig.unplug(first)
    #expect(rig.run() == [.notice("Virtual Controller disconnected.")] && rig.manager.pose.pitch == -1)
    rig.unplug(second)
    rig.run()
    #expect(rig.manager.pose == .rest && rig.manager.input == nil)
  }

  @Test func aPadThatIsGoneBeforeItIsNoticedIsIgnored() throws {
    let rig = Rig()
    rig.unplug(try rig.plug())
    #expect(rig.run().isEmpty)
  }

  @Test func theListNamesEachPad() throws {
    let rig = Rig()
    _ = try rig.plug()
    #expect(try GamepadList.text().contains("Virtual Controller: no motion sensors; the left stick tilts"))
    withExtendedLifetime(rig) {}
  }
}

@Suite struct AdviceTests {
  @Test(arguments: [
    (PadFacts.Family.withGyro, false, true, "steam-devices"), (.withGyro, true, true, "third-party"),
    (.steamInput, false, true, "Steam Input"), (.steamDeck, false, false, "SDL 2.30"),
    (.steamDeck, false, true, "hidraw"), (.dualShock3, false, false, "HIDAPI_PS3"),
  ])
  func saysWhyAGyroIsMissing(family: PadFacts.Family, isRaw: Bool, isRecent: Bool, advice: String) {
    var facts = PadFacts(
      name: "Pad", family: family, hasGyro: false, hasAccelerometer: false, isRaw: isRaw, hasRecentSDL: isRecent)
    #expect(facts.missingGyro?.contains(advice) == true)
    facts.hasGyro = true
    #expect(facts.missingGyro == nil)
  }
}
