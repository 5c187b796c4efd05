import ReliefGraphics
import ReliefSystem

/// The bytes of an artwork file, and its format, which its first bytes tell.
struct ArtworkFile {
  enum Format: String {
    case png = "PNG"
    case jpeg = "JPEG"
    case webp = "WebP"
    case gif = "GIF"
    case bmp = "BMP"
    case tiff = "TIFF"
    case ico = "ICO"
    case avif = "AVIF"
    case pdf = "PDF"
    case svg = "SVG"

    var isVector: Bool { self == .svg || self == .pdf }
  }

  /// What has none of these marks is read as SVG.
  private static let marks: [(text: String, offset: Int, format: Format)] = [
    ("PNG", 1, .png), ("WEBP", 8, .webp), ("GIF8", 0, .gif), ("BM", 0, .bmp), ("II*\0", 0, .tiff), ("MM\0*", 0, .tiff),
    ("II+\0", 0, .tiff), ("\0\0\u{1}\0", 0, .ico), ("ftypavi", 4, .avif), ("%PDF", 0, .pdf),
  ]
  /// What people are likely to try that Relief does not read.
  private static let otherMarks: [(text: String, offset: Int, name: String)] = [
    ("%!PS", 0, "an EPS or old Illustrator"), ("8BPS", 0, "a Photoshop"), ("ftyphei", 4, "a HEIC"),
    ("icns", 0, "an ICNS"), ("PK\u{3}\u{4}", 0, "a ZIP"),
  ]

  /// The file to name in errors.
  let path: String
  let format: Format
  private(set) var bytes: [UInt8]
  /// Nil for a picture that another file holds.
  private(set) var version: FileVersion?
  let links: LinkedFiles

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
    guard !bytes.isEmpty else {
      throw ReliefError(file: path, "the file is empty", fix: "Save or export the artwork again.")
    }
    if let other = Self.otherMarks.first(where: { bytes.has($0.text, at: $0.offset) }) {
      throw .notArtwork(path, finding: "this is \(other.name) file")
    }
    self.path = path
    self.bytes = bytes
    links = LinkedFiles(of: path)
    let marked = Self.marks.first { bytes.has($0.text, at: $0.offset) }?.format
    format = bytes.starts(with: [0xFF, 0xD8, 0xFF]) ? .jpeg : marked ?? .svg
  }

  /// Checks for a library that only some formats need, and that it is new enough to have `function`.
  func require(_ library: String, from package: String, with function: String) throws(ReliefError) {
    do {
      try SharedLibrary(library, package: package).require(function)
    } catch {
      throw error.about(path)
    }
  }
}
