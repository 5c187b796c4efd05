import ReliefSystem

/// An SVG or SVGZ file, checked against the limits and rewritten in a form that librsvg draws as a browser would.
struct SVGSource {
  let text: [UInt8]
  /// Whether it has filters or masks.
  let hasEffects: Bool
  /// Whether it may take too long to draw between two frames. The file alone decides that, never a timing.
  let isSlow: Bool
  let warnings: [ReliefError]

  init(_ file: ArtworkFile, library: Librsvg) throws(ReliefError) {
    let tree = try Self.parse(file)
    defer { withExtendedLifetime(tree) {} }
    let root = tree.root
    let expansion = SVGExpansion(of: root)
    if let excess = expansion.excess { throw file.tooMuch(excess) }
    let linked = try LinkedFiles(of: root, in: file, library: library)

    // SVG that was copied out of a web page does not declare this prefix.
    root.declare(prefix: "xlink", as: "http://www.w3.org/1999/xlink")
    // Minified Illustrator files have namespaces here that are not valid.
    for element in root.elements.reversed() where element.name == "metadata" { element.text = "" }
    var unknown = SVGStyles(rewriting: root).unknown.sorted()
    let elements = root.elements
    for element in elements where element.name == "feDropShadow" { element.expandDropShadow() }
    // In a <switch>, what follows it is drawn instead.
    if elements.contains(where: { $0.name == "foreignObject" && $0.parent?.name != "switch" }) {
      unknown.append("HTML in a <foreignObject>")
    }

    let text = tree.text
    self.text = text
    hasEffects = ["<filter", ":filter", "<mask", ":mask", "blur(", "drop-shadow("].contains { text.find($0) != nil }
    isSlow = hasEffects || linked.hasPictures || text.count > 32 << 10 || expansion.copies > 200
    warnings = file.warnings(unknown: unknown, missing: linked.missing)
  }

  /// libxml2 refuses a string of 10 MB, as an embedded photo can be, unless all of its limits are lifted. That is
  /// safe only without entities and inclusions, which could then expand without end.
  static func mayLiftLimits(for text: [UInt8]) -> Bool {
    text.find("<!ENTITY") == nil && text.find("/XInclude") == nil
  }

  static func parse(_ file: ArtworkFile) throws(ReliefError) -> XMLTree {
    let bytes = try file.unpacked()
    let text = Array(try bytes.utf8Text(file: file.path).drop { $0 <= UInt8(ascii: " ") })
    guard text.has("<", at: 0), text.find("<svg") ?? text.find(":svg") != nil else { throw .notArtwork(file.path) }
    // What a failed download often leaves under an artwork's name.
    let start = String(decoding: text.prefix(14), as: UTF8.self).lowercased()
    if start.hasPrefix("<!doctype html") || start.hasPrefix("<html") { throw .notArtwork(file.path) }

    func tree(in encoding: String?) throws(XMLTree.SyntaxError) -> XMLTree {
      try XMLTree(text, encoding: encoding, liftingLimits: mayLiftLimits(for: text))
    }
    do {
      // An editor that saves in another encoding leaves the old one named in the declaration.
      if let tree = (try? tree(in: "UTF-8")) ?? (try? tree(in: nil)) { return tree }
      return try tree(in: "ISO-8859-1")
    } catch {
      guard text.find("svg>", from: max(text.count - 1024, 0)) != nil else { throw file.cutOff }
      throw file.damaged(error.message, at: "line \(error.line)")
    }
  }
}

extension XMLElement {
  /// The address that it draws or copies.
  var link: String? { self["href"] ?? self["xlink:href"] }

  /// The elements in it that have an id, by the link that names each.
  var targets: [String: XMLElement] {
    Dictionary(elements.compactMap { element in element["id"].map { ("#" + $0, element) } }) { first, _ in first }
  }
}
