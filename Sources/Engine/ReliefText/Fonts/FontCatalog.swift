import ReliefSystem

/// Finds the font that a description means, and never puts another in its place.
package enum FontCatalog {
  package static let genericFamilies: [String] = [
    "sans-serif", "sans", "serif", "monospace", "mono", "system-ui", "cursive", "fantasy", "emoji", "math",
  ]
  private static let fileSuffixes: [String] = ["ttf", "otf", "ttc", "otc", "woff", "woff2", "pfb"]

  /// Whether a font's name is the path of a file.
  package static func isFile(_ name: String) -> Bool {
    name.utf8.contains(UInt8(ascii: "/")) || fileSuffixes.contains(Files.suffix(of: name))
  }

  /// The installed families in alphabetical order, or just those that have every letter of `text`.
  package static func families(covering text: String = "") -> [String] {
    let letters = Set(text.unicodeScalars.filter(\.properties.isAlphabetic))
    let names = FontLibrary.use { _ in Set(Face.installed().filter { letters.allSatisfy($0.has) }.map(\.family)) }
    return names.sorted { ($0.lowercased(), $0) < ($1.lowercased(), $1) }
  }

  static func font(family: String?, style: FaceStyle) throws(ReliefError) -> Face {
    guard let family else {
      if let inter = installed("Inter", style: style) { return inter }
      return try font(family: "sans-serif", style: style)
    }
    guard !family.utf8.contains(0) else { throw ReliefError("a font's name cannot hold a NUL character") }
    if isFile(family) { return try font(inFile: family, style: style) }
    guard let found = face(of: family, style: style) else { throw notFound(family) }
    return found
  }

  /// - Parameter name: A generic or installed family, or the full name of one face.
  static func face(of name: String, style: FaceStyle) -> Face? {
    let found =
      genericFamilies.contains(name.lowercased())
      ? Face.substitutes(for: name.lowercased(), style: style).first : installed(name, style: style)
    return found ?? face(named: name, isItalic: style.isItalic)
  }

  /// Failing that face, one of a family that was drawn to take its place.
  static func face(orTwinOf name: String, style: FaceStyle) -> Face? {
    if let face = face(of: name, style: style) { return face }
    // Illustrator writes PostScript's names, such as "ArialMT" and "TimesNewRomanPS-BoldMT".
    let parts = name.replacing("MT", with: "").replacing("PS", with: "").split(separator: "-")
    var style = style
    if parts.dropFirst().contains(where: { $0.hasPrefix("Bold") }) { style.weight = 700 }
    if parts.dropFirst().contains(where: { $0.hasSuffix("Italic") || $0.hasSuffix("Oblique") }) {
      style.isItalic = true
    }
    return Face.twins(of: parts.first.map(String.init) ?? name).lazy.compactMap { installed($0, style: style) }.first
  }

  private static func installed(_ family: String, style: FaceStyle) -> Face? {
    nearest(to: style, in: Face.installed(family: family))
  }

  private static func face(named name: String, isItalic: Bool) -> Face? {
    guard let face = nearest(to: FaceStyle(), in: Face.installed().filter { $0.hasFullName(name) }) else {
      return nil
    }
    guard isItalic else { return face }
    let style = FaceStyle(weight: face.style.weight, isItalic: true)
    return [face, installed(face.family, style: style)].compactMap { $0 }.first { $0.style == style } ?? face
  }

  private static func font(inFile path: String, style: FaceStyle) throws(ReliefError) -> Face {
    // Opening a pipe would wait for ever.
    let isFile = Files.kind(of: path) ?? .file == .file
    if isFile { _ = try InputFile(path) }
    let faces = isFile ? Face.all(inFile: Files.absolute(path)) : []
    guard let face = nearest(to: style, in: faces) else {
      throw ReliefError(file: path, "this is not a scalable font", fix: "Name a TrueType or OpenType file.")
    }
    return face
  }

  private static func nearest(to style: FaceStyle, in fonts: [Face]) -> Face? {
    // Fontconfig lists in no fixed order, and ties must fall the same way each time.
    fonts.min { ($0.distance(from: style), $0.path, $0.index) < ($1.distance(from: style), $1.path, $1.index) }
  }

  private static func notFound(_ family: String) -> ReliefError {
    let families = Set(Face.installed().map(\.family)).sorted()
    guard !families.isEmpty else {
      return ReliefError("no fonts are installed", fix: "Install one, for example with: sudo apt install fonts-inter")
    }
    // Failing a likely slip, the system may know of a look-alike, as Nimbus Sans is of Helvetica.
    let advice =
      Spelling.nearest(to: family, in: families + genericFamilies).map { "Did you mean \"\($0)\"?" }
      ?? Face.substitutes(for: family, style: FaceStyle()).first.map { "The nearest is \"\($0.family)\"." }
    return ReliefError(
      "the font \"\(family.prefix(80))\" is not installed",
      fix: (advice.map { $0 + " " } ?? "") + "Name a font file, or a family that `fc-list : family` prints.")
  }
}
