import ReliefSystem

/// The kinds of artwork, told apart by their first bytes.
enum ArtworkFormat {
  case png

  init(of file: InputFile) throws(ReliefError) {
    let head = try file.bytes(at: 0, upTo: 16)
    guard head.starts(with: PNGChunk.signature) else { throw ReliefError(file: file.path, "this is not a PNG file") }
    self = .png
  }
}
