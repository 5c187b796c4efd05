import ReliefGraphics
import ReliefSystem

/// The bytes of an artwork file, and its format, which its first bytes tell.
struct ArtworkFile {
  enum Format: String {
    case png = "PNG"
    case jpeg = "JPEG"
    case webp = "WebP"
    case svg = "SVG"
  }

  /// What people are likely to try that Relief does not read.
  private static let otherFormats: [(magic: String, offset: Int, name: String)] = [
    ("GIF8", 0, "a GIF"), ("%PDF", 0, "a PDF or Illustrator"), ("%!PS", 0, "an EPS"), ("8BPS", 0, "a Photoshop"),
    ("II*\0", 0, "a TIFF"), ("MM\0*", 0, "a TIFF"), ("ftypavif", 4, "an AVIF"), ("ftypheic", 4, "a HEIC"),
    ("PK\u{3}\u{4}", 0, "a ZIP"),
  ]

  /// The file to name in errors.
  let path: String
  let format: Format
  private(set) var bytes: [UInt8]
  /// Nil for a picture that an SVG file holds.
  private(set) var version: FileVersion?

  init(_ path: String) throws(ReliefError) {
    guard Files.kind(of: path) ?? .file == .file else {
      throw ReliefError(file: path, "cannot read it, as it is a folder or a device", fix: "Name an ordinary file.")
    }
    try self.init(InputFile(path).read(upTo: 1 << 12), path: path)
    version = FileVersion(of: path)
    let limit = format == .svg ? Limits.svgBytes : Limits.rasterBytes
    guard let whole = try Files.read(path, limit: limit) else {
      throw tooMuch("holds more than the limit of \(limit >> 20) MB")
    }
    bytes = whole
  }

  init(_ bytes: [UInt8], path: String) throws(ReliefError) {
    self.path = path
    self.bytes = bytes
    if bytes.has("PNG", at: 1) {
      format = .png
    } else if bytes.starts(with: [0xFF, 0xD8, 0xFF]) {
      format = .jpeg
    } else if bytes.has("RIFF", at: 0) && bytes.has("WEBP", at: 8) {
      format = .webp
    } else if bytes.isEmpty {
      throw ReliefError(file: path, "the file is empty", fix: "Save or export the artwork again.")
    } else if let other = Self.otherFormats.first(where: { bytes.has($0.magic, at: $0.offset) }) {
      throw .notArtwork(path, finding: "this is \(other.name) file")
    } else {
      format = .svg
    }
  }
}
