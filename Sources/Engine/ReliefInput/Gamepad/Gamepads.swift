import CSDL
import ReliefMotion
import ReliefSystem

/// Every gamepad that is plugged in, now or later.
package final class Gamepads {
  private let manager: MotionManager
  private var pads: [Pad] = []
  private var events: [SourceEvent] = []
  private var isStarted: Bool = false

  /// If SDL cannot do gamepads, the first `update` has a warning.
  package init(manager: MotionManager = .shared) {
    self.manager = manager
    do {
      try Subsystem.start()
      isStarted = true
    } catch {
      events.append(.warning(error.description))
    }
  }

  package var needsPolling: Bool { isStarted && !Subsystem.joysticks.isEmpty }

  /// Ignores the events that are not a pad's.
  package func handle(_ event: SDL_Event) {
    switch SDL_EventType(event.type) {
    case SDL_CONTROLLERSENSORUPDATE: pad(event.csensor.which)?.receive(event.csensor)
    case SDL_CONTROLLERAXISMOTION: pad(event.caxis.which)?.receive(event.caxis)
    case SDL_CONTROLLERDEVICEADDED: openNewPads()
    case SDL_CONTROLLERDEVICEREMOVED: remove(event.cdevice.which)
    case SDL_CONTROLLERBUTTONDOWN:
      let button = SDL_GameControllerButton(Int32(event.cbutton.button))
      if let command = Command(button: button) { events.append(.command(command)) }
    default: break
    }
  }

  package func update(at now: Double) -> [SourceEvent] {
    exchange(&events, with: []) + pads.flatMap { $0.update(manager, at: now) }
  }

  package func close() {
    for pad in exchange(&pads, with: []) { pad.close(manager) }
    if isStarted { Subsystem.stop() }
    isStarted = false
  }

  private func pad(_ id: SDL_JoystickID) -> Pad? {
    pads.first { $0.id == id }
  }

  /// The index in an event may be stale by the time it is read, so this goes through all of them.
  private func openNewPads() {
    for index in Subsystem.joysticks
    where SDL_IsGameController(index) == SDL_TRUE && pad(SDL_JoystickGetDeviceInstanceID(index)) == nil {
      guard let pad = Pad(index: index) else {
        events.append(.warning("A gamepad could not be opened (\(Subsystem.lastError)). Plug it in again."))
        continue
      }
      pads.append(pad)
      let hint =
        pad.facts.hasAccelerometer
        ? "Tilt it, and press R or its B (○) button to recentre." : "Tilt with the left stick."
      events.append(.notice("\(pad.facts.name) connected. \(hint)"))
    }
  }

  private func remove(_ id: SDL_JoystickID) {
    guard let pad = pad(id) else { return }
    pad.close(manager)
    pads.removeAll { $0 === pad }
    events.append(.notice("\(pad.facts.name) disconnected."))
  }
}
