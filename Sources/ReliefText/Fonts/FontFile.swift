internal import CSDL
import ReliefSystem

/// A font's file. A small one is held in memory, or each glyph loaded would take several system calls.
final class FontFile {
  private static let mostBytes: Int64 = 1 << 20

  private let path: String
  private var bytes: UnsafeMutableRawPointer?
  private var count: Int = 0

  init(_ path: String) throws(ReliefError) {
    self.path = path
    guard let stream = SDL_RWFromFile(path, "rbe") else { throw .system("read this font", file: path) }
    defer { SDL_RWclose(stream) }
    if (1...Self.mostBytes).contains(SDL_RWsize(stream)) { bytes = SDL_LoadFile_RW(stream, &count, 0) }
  }

  deinit {
    SDL_free(bytes)
  }

  /// The caller must close it, and keep this file until then.
  func newStream() -> UnsafeMutablePointer<SDL_RWops>? {
    if let bytes { SDL_RWFromConstMem(bytes, Int32(clamping: count)) } else { SDL_RWFromFile(path, "rbe") }
  }
}
