import Glibc
import ReliefSystem

/// Finds the font that a description means, and never puts another in its place.
enum FontCatalog {
  static let genericFamilies: [String] = [
    "sans-serif", "sans", "serif", "monospace", "mono", "system-ui", "cursive", "fantasy", "emoji", "math",
  ]
  private static let fileSuffixes: [String] = ["ttf", "otf", "ttc", "otc", "woff", "woff2", "pfb"]

  static func font(family: String?, weight: Int) throws(ReliefError) -> FontPattern {
    guard let family else {
      if let inter = installed("Inter", weight: weight) { return inter }
      return try font(family: "sans-serif", weight: weight)
    }
    guard !family.utf8.contains(0) else { throw ReliefError("a font's name cannot hold a NUL character") }
    if family.contains("/") || fileSuffixes.contains(Files.suffix(of: family)) {
      return try font(inFile: family, weight: weight)
    }
    let found =
      genericFamilies.contains(family.lowercased())
      ? FontPattern.substitutes(for: family.lowercased(), weight: weight).first : installed(family, weight: weight)
    guard let found else { throw notFound(family) }
    return found
  }

  private static func installed(_ family: String, weight: Int) -> FontPattern? {
    // Fontconfig lists in no fixed order, and ties must fall the same way each time.
    nearest(to: weight, in: FontPattern(family: family).matches().sorted { ($0.path, $0.index) < ($1.path, $1.index) })
  }

  private static func font(inFile path: String, weight: Int) throws(ReliefError) -> FontPattern {
    guard access(path, R_OK) == 0 else { throw .system("read this font", file: path) }
    // Opening a pipe would wait for ever.
    let faces = Files.kind(of: path) == .file ? FontPattern.all(inFile: Files.absolute(path)) : []
    guard let face = nearest(to: weight, in: faces) else {
      throw ReliefError(file: path, "this is not a scalable font", fix: "Name a TrueType or OpenType file.")
    }
    return face
  }

  private static func nearest(to weight: Int, in fonts: [FontPattern]) -> FontPattern? {
    fonts.min { $0.distance(fromWeight: weight) < $1.distance(fromWeight: weight) }
  }

  private static func notFound(_ family: String) -> ReliefError {
    let families = Set(FontPattern().matches().map(\.family)).sorted()
    guard !families.isEmpty else {
      return ReliefError("no fonts are installed", fix: "Install one, for example with: sudo apt install fonts-inter")
    }
    // Failing a likely slip, the system may know of a look-alike, as Nimbus Sans is of Helvetica.
    let advice =
      Spelling.nearest(to: family, in: families + genericFamilies).map { "Did you mean \"\($0)\"?" }
      ?? FontPattern.substitutes(for: family, weight: 400).first.map { "The nearest is \"\($0.family)\"." }
    return ReliefError(
      "the font \"\(family.prefix(80))\" is not installed",
      fix: (advice.map { $0 + " " } ?? "") + "Name a font file, or a family that `fc-list : family` prints.")
  }
}
