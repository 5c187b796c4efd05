import ReliefGraphics
import ReliefSystem

/// Holds the pictures that an SVG file embeds or links to the limit on size, and those that they hold in turn.
/// librsvg decodes a picture whole, whatever size it claims.
struct LinkedFiles {
  private static let mostDepth: Int = 8

  private let file: ArtworkFile
  private let library: Librsvg
  private var seen: Set<String> = []
  /// Whether there is any picture, which makes drawing slow.
  private(set) var hasPictures: Bool = false
  /// The addresses of pictures that librsvg will leave out.
  private(set) var missing: [String] = []

  init(of root: XMLElement, in file: ArtworkFile, library: Librsvg) throws(ReliefError) {
    self.file = file
    self.library = library
    try check(root, folder: Files.resolved(file.path).map(Files.folder), depth: 0)
  }

  /// - Parameter folder: Nil for an embedded document, which can link to no file.
  private mutating func check(_ root: XMLElement, folder: String?, depth: Int) throws(ReliefError) {
    guard depth <= Self.mostDepth else { throw file.tooMuch("links files more than \(Self.mostDepth) deep") }
    for element in root.elements where ["image", "feImage", "use", "include"].contains(element.name) {
      guard let link = element.link, !link.isEmpty, !link.hasPrefix("#") else { continue }
      hasPictures = true
      if link.prefix(5).lowercased() == "data:" {
        try check(library.glib.content(ofDataURL: link), folder: nil, depth: depth)
      } else if let path = folder.flatMap({ allowedPath(of: link, from: $0) }) {
        guard seen.insert(path).inserted else { continue }
        guard let bytes = try Files.read(path, limit: Limits.rasterBytes) else {
          throw file.tooMuch("links a file of over 1 GB")
        }
        try check(bytes, folder: Files.folder(of: path), depth: depth)
      } else {
        missing.append(link)
      }
    }
  }

  private mutating func check(_ bytes: [UInt8], folder: String?, depth: Int) throws(ReliefError) {
    let linked = try? ArtworkFile(bytes, path: file.path)
    if let linked, linked.format == .svg, let tree = try? SVGSource.parse(linked) {
      defer { withExtendedLifetime(tree) {} }
      if let excess = SVGExpansion(of: tree.root).excess { throw file.tooMuch(excess) }
      return try check(tree.root, folder: folder, depth: depth + 1)
    }
    let size =
      linked.flatMap { $0.format == .svg ? nil : $0.claimedSize } ?? library.glib.claimedSize(ofOtherPicture: bytes)
    if let excess = size?.excess { throw file.tooMuch("holds a picture of \(excess)") }
  }

  /// Nil unless it is an ordinary file that librsvg would read: one in or under the folder.
  private func allowedPath(of link: String, from folder: String) -> String? {
    guard library.confinesLinks, let path = Files.resolved(library.glib.path(of: link, from: folder))
    else { return nil }
    return path.hasPrefix(folder == "/" ? folder : folder + "/") && Files.kind(of: path) == .file ? path : nil
  }
}
