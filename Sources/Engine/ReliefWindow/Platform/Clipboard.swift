internal import CSDL
import Glibc
import ReliefSystem

package enum Clipboard {
  package static func copy(_ text: String) {
    SDL_SetClipboardText(text)
  }

  /// Nil if there is none, or if its owner does not hand it over.
  static var text: String? {
    // On Wayland SDL waits only 14 ms for the owner, which a busy or sleeping program easily misses.
    let isWayland = Video.driver == "wayland"
    for _ in 0..<(isWayland ? 5 : 1) {
      guard let text = SDL_GetClipboardText() else { return nil }
      defer { SDL_free(text) }
      if text.pointee != 0 { return String(cString: text) }
    }
    return isWayland && SDL_HasClipboardText() == SDL_TRUE ? patientText : nil
  }

  /// Through wl-clipboard, if that is installed.
  private static var patientText: String? {
    guard let pipe = popen("timeout 2 wl-paste --no-newline --type text 2>/dev/null", "re") else { return nil }
    var bytes = [UInt8](repeating: 0, count: Limits.sceneBytes)
    let count = fread(&bytes, 1, bytes.count, pipe)
    return pclose(pipe) == 0 && count > 0 ? String(decoding: bytes.prefix(count), as: UTF8.self) : nil
  }
}
