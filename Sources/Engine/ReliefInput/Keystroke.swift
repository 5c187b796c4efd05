/// A key going down, apart from any window system.
package struct Keystroke: Equatable, Sendable {
  package enum Key: Hashable, Sendable {
    case up, down, left, right, home, end, pageUp, pageDown
    case enter, escape, backspace, delete, tab, space
    case function(Int)
    /// A lower-case Latin letter or a digit.
    case character(Character)
  }

  package var key: Key
  package var control: Bool
  package var shift: Bool
  /// Whether it comes from the key being held.
  package var isRepeat: Bool

  package init(_ key: Key, control: Bool = false, shift: Bool = false, isRepeat: Bool = false) {
    self.key = key
    self.control = control
    self.shift = shift
    self.isRepeat = isRepeat
  }

  /// What the key types, if it is a plain letter, digit or space.
  package var text: String? {
    guard case .character(let character) = key, !control else { return key == .space ? " " : nil }
    return shift ? character.uppercased() : String(character)
  }
}
