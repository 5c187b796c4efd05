internal import CSDL
import ReliefSystem

package enum Clipboard {
  package static func copy(_ text: String) {
    SDL_SetClipboardText(text)
  }

  /// Nil if it holds no text.
  static func text() throws(ReliefError) -> String? {
    guard let text = SDL_GetClipboardText() else { return nil }
    defer { SDL_free(text) }
    if text.pointee != 0 { return String(cString: text) }
    // On Wayland SDL waits only 14 ms for the text's owner.
    guard SDL_HasClipboardText() == SDL_TRUE else { return nil }
    throw ReliefError("the program that you copied from did not answer in time", fix: "Press Ctrl+V again.")
  }
}
