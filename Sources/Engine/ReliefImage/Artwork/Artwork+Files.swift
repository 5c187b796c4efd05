import ReliefSystem

extension Artwork {
  /// The usual extensions of the files that can be read, for a chooser to show. A file is told by its content.
  package static let suffixes: [String] = [
    "svg", "svgz", "pdf", "ai", "png", "jpg", "jpeg", "webp", "gif", "bmp", "tif", "tiff", "ico", "avif",
  ]

  /// The pictures, style sheets, fonts and other files that an SVG file reads, as paths from its own folder.
  package static func linkedFiles(of path: String) -> [String] {
    guard let file = try? ArtworkFile(path), file.format == .svg else { return [] }
    _ = try? SVGReader.root(of: file)
    return file.links.paths.sorted()
  }
}
