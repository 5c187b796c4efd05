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
  case pointerDown(Point)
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

  /// Everything that has happened since the last call. Motion sources take their own events.
  static func drain(from window: DesktopWindow, into sources: [any MotionSource]) -> [Event] {
    var events: [Event] = []
    var raw = SDL_Event()
    while SDL_PollEvent(&raw) == 1 {
      for source in sources { source.handle(raw) }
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
  static func wait(seconds: Double) {
    SDL_WaitEventTimeout(nil, Int32((1000 * seconds).rounded(.up).clamped(to: 0...60_000)))
  }

  private init?(_ raw: SDL_Event, in window: DesktopWindow) {
    func point(_ x: Int32, _ y: Int32) -> Point { Point(Double(x), Double(y)) * window.pixelsPerUnit / window.scale }
    switch SDL_EventType(raw.type) {
    case SDL_QUIT: self = .ended
    case SDL_WINDOWEVENT where raw.window.event == SDL_WINDOWEVENT_CLOSE.rawValue: self = .closed
    case SDL_KEYDOWN, SDL_KEYUP:
      guard let stroke = Keystroke(raw.key) else { return nil }
      self = raw.type == SDL_KEYDOWN.rawValue ? .keyDown(stroke) : .keyUp(stroke.key)
      if case .keyDown = self, stroke.key == .character("v"), stroke.control { self = .text(window.clipboard) }
    case SDL_TEXTINPUT:
      self = .text(Self.string(raw.text.text))
    case SDL_TEXTEDITING: self = .composing(Self.string(raw.edit.text))
    case SDL_TEXTEDITING_EXT:
      defer { SDL_free(raw.editExt.text) }
      self = .composing(String(cString: raw.editExt.text))
    case SDL_WINDOWEVENT where raw.window.event == SDL_WINDOWEVENT_LEAVE.rawValue: self = .pointerLeft
    case SDL_MOUSEMOTION: self = .pointerMoved(point(raw.motion.x, raw.motion.y))
    case SDL_MOUSEBUTTONDOWN where raw.button.button == SDL_BUTTON_LEFT:
      self = .pointerDown(point(raw.button.x, raw.button.y))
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

extension Keystroke {
  fileprivate init?(_ event: SDL_KeyboardEvent) {
    guard
      let key = Self.named[SDL_KeyCode(UInt32(bitPattern: event.keysym.sym)).rawValue] ?? Self.character(event.keysym)
    else { return nil }
    func isHeld(_ modifier: SDL_Keymod) -> Bool { UInt32(event.keysym.mod) & modifier.rawValue != 0 }
    self.init(key, control: isHeld(KMOD_CTRL), shift: isHeld(KMOD_SHIFT), isRepeat: event.repeat != 0)
  }

  /// The letter on the key, or on a layout without Latin letters the one that a US keyboard has in that place.
  private static func character(_ key: SDL_Keysym) -> Key? {
    let letters = Array("abcdefghijklmnopqrstuvwxyz")
    let digits = Array("123456789")
    func place(from first: SDL_Scancode, in row: [Character]) -> Key? {
      let index = Int(key.scancode.rawValue) - Int(first.rawValue)
      return row.indices.contains(index) ? .character(row[index]) : nil
    }
    if let digit = place(from: SDL_SCANCODE_1, in: digits) ?? place(from: SDL_SCANCODE_KP_1, in: digits) {
      return digit
    }
    guard let ascii = UInt8(exactly: key.sym), ascii < 128 else { return place(from: SDL_SCANCODE_A, in: letters) }
    return .character(Character(Unicode.Scalar(ascii)))
  }

  private static let named: [UInt32: Key] = Dictionary(
    uniqueKeysWithValues: [
      (SDLK_UP, .up), (SDLK_DOWN, .down), (SDLK_LEFT, .left), (SDLK_RIGHT, .right), (SDLK_HOME, .home),
      (SDLK_END, .end),
      (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown), (SDLK_RETURN, .enter), (SDLK_KP_ENTER, .enter),
      (SDLK_ESCAPE, .escape), (SDLK_BACKSPACE, .backspace), (SDLK_DELETE, .delete), (SDLK_TAB, .tab),
      (SDLK_SPACE, .space),
      (SDLK_F1, .function(1)), (SDLK_F11, .function(11)), (SDLK_F12, .function(12)),
    ].map { (code: SDL_KeyCode, key: Key) in (code.rawValue, key) })
}
