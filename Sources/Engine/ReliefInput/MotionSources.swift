import ReliefMotion
import ReliefSystem

/// What a source has for the window to do or show.
package enum SourceEvent: Equatable, Sendable {
  case command(Command)
  case notice(String)
  /// Stays for longer than a notice, and goes to standard error too.
  case warning(String)
}

/// What tilts a window besides the mouse and the keys, and the recorder of what that sends. It is used on the thread
/// that runs SDL's events.
package struct MotionSources {
  package let gamepads: Gamepads
  private let replay: Replay?
  private let recorder: Recorder?

  package init(record: String?, replay: String?) throws(ReliefError) {
    self.replay = try replay.map { path throws(ReliefError) in try Replay(path) }
    recorder = try record.map { path throws(ReliefError) in try Recorder(path) }
    gamepads = Gamepads()
  }

  /// Whether `update` is needed every frame, even while the window is idle.
  package var needsPolling: Bool { gamepads.needsPolling || replay?.isPlaying == true }

  /// Feeds the motion manager what has arrived since the last call.
  package func update(at now: Double) -> [SourceEvent] {
    var events = gamepads.update(at: now)
    do {
      try replay?.play(until: now)
      try recorder?.update()
    } catch {
      events.append(.warning(error.description))
    }
    return events
  }

  /// Closes the pads, and saves the recording. Call it before SDL quits.
  package func finish() throws(ReliefError) {
    gamepads.close()
    try recorder?.finish()
  }
}
