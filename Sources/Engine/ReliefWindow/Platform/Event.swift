internal import CSDL
import ReliefGraphics
import ReliefInput
import ReliefSystem

/// What happened to the window. Positions are in points.
package enum Event {
  case keyDown(Keystroke)
  case keyUp(Keystroke.Key)
  /// Typed or pasted.
  case text(String)
  /// What an input method has so far, which it may still change.
  case composing(String)
  case pointerMoved(Point)
  case pointerLeft
  case pointerDown(Point, clicks: Int)
  case pointerUp
  /// Positive towards the end of a page.
  case wheel(Double)
  case dropped(paths: [String])
  /// The window was resized, uncovered, hidden or shown, and its pixels can no longer be relied on.
  case disturbed
  case closed
  /// The display has gone or a signal has come, so there is nobody to ask.
  case ended

  /// What a notch of the wheel or an arrow key scrolls by.
  static let lineHeight: Double = 48

  /// Everything that has happened since the last call. Gamepads take their own events.
  static func drain(from window: DesktopWindow, into gamepads: Gamepads) -> [Event] {
    var events: [Event] = []
    var raw = SDL_Event()
    while SDL_PollEvent(&raw) == 1 {
      gamepads.handle(raw)
      guard let event = Event(raw, in: window) else { continue }
      if case .dropped(let more) = event, case .dropped(let earlier) = events.last {
        events[events.count - 1] = .dropped(paths: earlier + more)
      } else {
        events.append(event)
      }
    }
    return events
  }

  /// Ends a wait, from any thread.
  @Sendable package static func wake() {
    var event = SDL_Event(type: SDL_USEREVENT.rawValue)
    SDL_PushEvent(&event)
  }

  /// Sleeps until there is an event, or for at most that long.
  /// - Returns: Whether there is one.
  static func wait(seconds: Double) -> Bool {
    SDL_WaitEventTimeout(nil, Int32((1000 * seconds).rounded(.up).clamped(to: 0...60_000))) == 1
  }

  private init?(_ raw: SDL_Event, in window: DesktopWindow) {
    func point(_ x: Int32, _ y: Int32) -> Point { Point(Double(x), Double(y)) * window.pixelsPerUnit / window.scale }
    switch SDL_EventType(raw.type) {
    case SDL_QUIT: self = .ended
    case SDL_WINDOWEVENT where raw.window.event == SDL_WINDOWEVENT_CLOSE.rawValue: self = .closed
    case SDL_KEYDOWN, SDL_KEYUP:
      guard let stroke = Keystroke(raw.key) else { return nil }
      self = raw.type == SDL_KEYDOWN.rawValue ? .keyDown(stroke) : .keyUp(stroke.key)
    case SDL_TEXTINPUT: self = .text(Self.string(raw.text.text))
    case SDL_TEXTEDITING: self = .composing(Self.string(raw.edit.text))
    case SDL_TEXTEDITING_EXT:
      defer { SDL_free(raw.editExt.text) }
      self = .composing(String(cString: raw.editExt.text))
    case SDL_WINDOWEVENT where raw.window.event == SDL_WINDOWEVENT_LEAVE.rawValue: self = .pointerLeft
    case SDL_MOUSEMOTION: self = .pointerMoved(point(raw.motion.x, raw.motion.y))
    case SDL_MOUSEBUTTONDOWN where raw.button.button == SDL_BUTTON_LEFT:
      self = .pointerDown(point(raw.button.x, raw.button.y), clicks: Int(raw.button.clicks))
    case SDL_MOUSEBUTTONUP where raw.button.button == SDL_BUTTON_LEFT: self = .pointerUp
    case SDL_MOUSEWHEEL: self = .wheel(-Self.lineHeight * Double(raw.wheel.preciseY))
    case SDL_DROPFILE, SDL_DROPTEXT:
      defer { SDL_free(raw.drop.file) }
      guard raw.type == SDL_DROPFILE.rawValue, let path = raw.drop.file else { return nil }
      self = .dropped(paths: [String(systemString: path)])
    case SDL_WINDOWEVENT where Self.disturbances.contains(SDL_WindowEventID(UInt32(raw.window.event))):
      self = .disturbed
    default: return nil
    }
  }

  private static func string(_ characters: some BitwiseCopyable) -> String {
    withUnsafeBytes(of: characters) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
  }

  private static let disturbances: [SDL_WindowEventID] = [
    SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_RESIZED, SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_SHOWN,
    SDL_WINDOWEVENT_HIDDEN, SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_DISPLAY_CHANGED,
  ]
}
