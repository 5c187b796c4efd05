import CSDL
import ReliefMotion
import ReliefSystem

/// Something besides the mouse and the keys that tilts the picture. It is used on the thread that runs SDL's events.
package protocol MotionSource: AnyObject {
  /// Whether it needs `update` every frame, even while the window is idle.
  var needsPolling: Bool { get }
  /// Sees every SDL event, and ignores those that are not for it.
  func handle(_ event: SDL_Event)
  /// Feeds the motion manager what has arrived since the last call.
  func update(at now: Double) throws(ReliefError) -> [SourceEvent]
  func close()
}

/// What a source has for the window to do or show.
package enum SourceEvent: Equatable, Sendable {
  case command(Command)
  case notice(String)
  /// Stays for longer than a notice, and goes to standard error too.
  case warning(String)
}

extension Replay: MotionSource {
  package var needsPolling: Bool { isPlaying }
  package func handle(_ event: SDL_Event) {}
  package func close() {}

  package func update(at now: Double) throws(ReliefError) -> [SourceEvent] {
    try play(until: now)
    return []
  }
}

/// The sources of one window, and the recorder of what they send.
package struct MotionSources {
  package let all: [any MotionSource]
  private let recorder: Recorder?

  package init(record: String?, replay: String?) throws(ReliefError) {
    let replay = try replay.map { path throws(ReliefError) in try Replay(path) }
    recorder = try record.map { path throws(ReliefError) in try Recorder(path) }
    all = [Gamepads()] + (replay.map { [$0] } ?? [])
  }

  package func update(at now: Double) -> [SourceEvent] {
    var events: [SourceEvent] = []
    for source in all {
      do { events += try source.update(at: now) } catch { events.append(.warning(error.description)) }
    }
    do { try recorder?.update() } catch { events.append(.warning(error.description)) }
    return events
  }

  /// Closes every source, and saves the recording. Call it before SDL quits.
  package func finish() throws(ReliefError) {
    for source in all { source.close() }
    try recorder?.finish()
  }
}
