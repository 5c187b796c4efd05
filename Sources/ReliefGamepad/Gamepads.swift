import CSDL
import ReliefMotion
import ReliefSystem

/// Every motion input that is not the mouse or the keys: gamepads, a handheld's own sensors, and a replay.
///
/// On the thread that runs SDL's events, pass each event to `handle`, call `update` when there are no more, and then
/// advance the manager. Call `finish` before SDL quits.
package final class Gamepads {
  /// The display that the window is on, whose orientation a built-in sensor follows.
  package var display: Int32 = 0

  private weak var manager: MotionManager?
  private var recorder: Recorder?
  private let replay: Replay?
  private var builtIn: BuiltInSensors?
  private var pads: [Pad] = []
  private var events: [GamepadEvent] = []
  private var isStarted: Bool = false
  private var hasToldOfRecorder: Bool = false

  /// Only a bad file is an error. If SDL cannot do gamepads, the first `update` has a warning.
  package init(manager: MotionManager = .shared, record: String? = nil, replay: String? = nil) throws(ReliefError) {
    self.manager = manager
    if let replay { self.replay = try Replay(replay, manager: manager) } else { self.replay = nil }
    if let record { recorder = try Recorder(record) }
    do {
      try Subsystem.start()
      isStarted = true
    } catch {
      events.append(.warning(error.description))
    }
    builtIn = BuiltInSensors()
  }

  /// How long an idle loop should sleep, without SDL, before it polls again. When this is nil it may block in
  /// `SDL_WaitEventTimeout` for up to `longestWait`; otherwise that call would poll every millisecond.
  package var pollInterval: Double? {
    let hasDevices = builtIn != nil || (isStarted && !Subsystem.joysticks.isEmpty)
    return hasDevices || replay?.isPlaying == true ? 1.0 / 60 : nil
  }

  /// SDL notices a new pad only when a wait ends.
  package static let longestWait: Double = 0.25

  /// Takes any event, and ignores those that are not for it.
  package func handle(_ event: SDL_Event) {
    switch SDL_EventType(event.type) {
    case SDL_CONTROLLERSENSORUPDATE: pad(event.csensor.which)?.receive(event.csensor)
    case SDL_CONTROLLERAXISMOTION: pad(event.caxis.which)?.receive(event.caxis)
    case SDL_SENSORUPDATE: builtIn?.receive(event.sensor)
    case SDL_CONTROLLERDEVICEADDED: openNewPads()
    case SDL_CONTROLLERDEVICEREMOVED: remove(event.cdevice.which)
    case SDL_CONTROLLERBUTTONDOWN:
      if let action = GamepadEvent(button: SDL_GameControllerButton(Int32(event.cbutton.button))) {
        events.append(action)
      }
    default: break
    }
  }

  /// Switches sensors to match the manager's active count, and feeds it what has arrived.
  /// - Returns: What the window should now do and show. Locking and recentring are left to it too.
  package func update(at now: Double) -> [GamepadEvent] {
    defer { events = [] }
    guard let manager else { return events }
    for pad in pads { events += pad.update(manager, at: now, recorder: recorder) }
    builtIn?.update(manager, at: now, display: display, recorder: recorder)
    do {
      try replay?.update(at: now)
    } catch {
      events.append(.warning(error.description))
    }
    if let failure = recorder?.failure, !hasToldOfRecorder {
      hasToldOfRecorder = true
      events.append(.warning(failure.description))
    }
    return events
  }

  /// Closes every device, and saves the recording if one was asked for.
  package func finish() throws(ReliefError) {
    for pad in pads { pad.close(manager) }
    builtIn?.close()
    if isStarted { Subsystem.stop() }
    (pads, builtIn, isStarted) = ([], nil, false)
    try recorder.take()?.finish()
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
