import ReliefInput
import ReliefSystem

/// Keys that were pressed while a file was opening. They are meant for it, and not for the page that is still on show.
struct WaitingKeys {
  private var events: [Event] = []

  var isEmpty: Bool { events.isEmpty }

  /// Keeps a key, unless it is a way out of the wait. Escape always is, and forgets those before it.
  /// - Returns: Whether it was kept.
  mutating func holds(_ event: Event) -> Bool {
    switch event {
    case .keyDown(let stroke):
      switch Command(stroke) {
      case .back:
        events = []
        return false
      case .quit, .scene, .open, .newDocument, .toggleHelp, .toggleFullScreen: if isEmpty { return false }
      default: break
      }
    case .keyUp where !isEmpty: break
    default: return false
    }
    events.append(event)
    return true
  }

  mutating func take() -> [Event] {
    exchange(&events, with: [])
  }
}
