import ReliefSystem

/// A font's file. A small one is held in memory, where glyphs load quickly and saving over the file does no harm.
final class FontFile {
  /// They stay at one address, which FreeType and SDL2_ttf keep. Empty for a large file.
  let bytes: UnsafeMutableBufferPointer<UInt8>

  init(_ content: [UInt8]) {
    bytes = .allocate(capacity: content.count)
    _ = bytes.initialize(from: content)
  }

  convenience init(of face: Face) throws(ReliefError) {
    self.init(try (face.embeddedFile == nil ? Files.read(face.path, limit: 4 << 20) : face.embeddedFile) ?? [])
  }

  deinit {
    bytes.deallocate()
  }
}
