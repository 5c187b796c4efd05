internal import CSDL
import ReliefSystem

/// A font's file. A small one is held in memory, where glyphs load quickly and saving over the file does no harm.
final class FontFile {
  private static let mostBytes: Int64 = 4 << 20

  private(set) var bytes: UnsafeMutablePointer<UInt8>?
  private(set) var count: Int = 0

  init(_ path: String) throws(ReliefError) {
    guard let stream = SDL_RWFromFile(path.systemString, "rbe") else { throw .system("read this font", file: path) }
    defer { SDL_RWclose(stream) }
    guard (1...Self.mostBytes).contains(SDL_RWsize(stream)) else { return }
    bytes = SDL_LoadFile_RW(stream, &count, 0)?.assumingMemoryBound(to: UInt8.self)
  }

  deinit {
    SDL_free(bytes)
  }
}
