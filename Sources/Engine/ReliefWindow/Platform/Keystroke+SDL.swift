internal import CSDL
import ReliefInput

extension Keystroke {
  init?(_ event: SDL_KeyboardEvent) {
    func isHeld(_ modifier: SDL_Keymod) -> Bool { UInt32(event.keysym.mod) & modifier.rawValue != 0 }
    let code = UInt32(bitPattern: event.keysym.sym)
    guard let key = Self.named[code] ?? (isHeld(KMOD_NUM) ? nil : Self.keypad[code]) ?? Self.character(event.keysym)
    else { return nil }
    self.init(key, control: isHeld(KMOD_CTRL), shift: isHeld(KMOD_SHIFT), isRepeat: event.repeat != 0)
  }

  /// The letter on the key, or on a layout without Latin letters the one that a US keyboard has in that place.
  private static func character(_ key: SDL_Keysym) -> Key? {
    func place(from first: SDL_Scancode, in row: String) -> Key? {
      let index = Int(key.scancode.rawValue) - Int(first.rawValue)
      return index < 0 ? nil : row.dropFirst(index).first.map(Key.character)
    }
    let digits = "1234567890"
    if let digit = place(from: SDL_SCANCODE_1, in: digits) ?? place(from: SDL_SCANCODE_KP_1, in: digits) {
      return digit
    }
    let letter = place(from: SDL_SCANCODE_A, in: "abcdefghijklmnopqrstuvwxyz")
    guard let ascii = UInt8(exactly: key.sym), ascii < 128 else { return letter }
    // Greek and Hebrew layouts have punctuation where Q is.
    let isLatin = SDL_GetKeyFromScancode(SDL_SCANCODE_S) < 0x370
    let character = Character(Unicode.Scalar(ascii))
    return (isLatin || character.isLetter ? nil : letter) ?? .character(character)
  }

  private static func table(_ pairs: [(SDL_KeyCode, Key)]) -> [UInt32: Key] {
    Dictionary(uniqueKeysWithValues: pairs.map { ($0.rawValue, $1) })
  }

  private static let named: [UInt32: Key] = table([
    (SDLK_UP, .up), (SDLK_DOWN, .down), (SDLK_LEFT, .left), (SDLK_RIGHT, .right), (SDLK_HOME, .home), (SDLK_END, .end),
    (SDLK_PAGEUP, .pageUp), (SDLK_PAGEDOWN, .pageDown), (SDLK_RETURN, .enter), (SDLK_KP_ENTER, .enter),
    (SDLK_ESCAPE, .escape), (SDLK_BACKSPACE, .backspace), (SDLK_DELETE, .delete), (SDLK_TAB, .tab),
    (SDLK_SPACE, .space), (SDLK_F1, .function(1)), (SDLK_F11, .function(11)), (SDLK_F12, .function(12)),
  ])

  /// What the keypad does while NumLock is off.
  private static let keypad: [UInt32: Key] = table([
    (SDLK_KP_8, .up), (SDLK_KP_2, .down), (SDLK_KP_4, .left), (SDLK_KP_6, .right), (SDLK_KP_7, .home),
    (SDLK_KP_1, .end), (SDLK_KP_9, .pageUp), (SDLK_KP_3, .pageDown), (SDLK_KP_PERIOD, .delete),
  ])
}
