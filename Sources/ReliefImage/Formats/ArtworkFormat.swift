import ReliefSystem

/// The kinds of artwork, told apart by their first bytes.
enum ArtworkFormat {
  case png, jpeg, webp, svg

  /// What people are likely to try that Relief does not read.
  private static let others: [(magic: String, offset: Int, name: String)] = [
    ("GIF8", 0, "a GIF"), ("%PDF", 0, "a PDF or Illustrator"), ("%!PS", 0, "an EPS"), ("8BPS", 0, "a Photoshop"),
    ("II*\0", 0, "a TIFF"), ("MM\0*", 0, "a TIFF"), ("ftypavif", 4, "an AVIF"), ("ftypheic", 4, "a HEIC"),
    ("PK\u{3}\u{4}", 0, "a ZIP"),
  ]

  init(of file: any ByteSource) throws(ReliefError) {
    let head = try file.bytes(at: 0, upTo: 1 << 16)
    if head.starts(with: PNGChunk.signature.prefix(4)) {
      self = .png
    } else if head.starts(with: [0xFF, 0xD8, 0xFF]) {
      self = .jpeg
    } else if head.has("RIFF", at: 0) && head.has("WEBP", at: 8) {
      self = .webp
    } else if SVGText.couldStart(with: head) {
      self = .svg
    } else if head.isEmpty {
      throw ReliefError(file: file.path, "the file is empty", fix: "Save or export the artwork again.")
    } else {
      let other = Self.others.first { head.has($0.magic, at: $0.offset) }
      throw file.unknown(other.map { "this is \($0.name) file" })
    }
  }
}
