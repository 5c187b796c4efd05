import ReliefGraphics
import ReliefSystem

/// An SVG or SVGZ file, checked against the limits and rewritten in a form that librsvg's strict parser takes.
struct SVGSource {
  let text: [UInt8]

  init(_ file: ArtworkFile, library: Librsvg) throws(ReliefError) {
    let tree = try Self.parse(file)
    defer { withExtendedLifetime(tree) {} }
    if let excess = SVGExpansion.excess(of: tree.root) { throw file.tooMuch(excess) }
    // SVG that was copied out of a web page does not declare this prefix.
    tree.root.declare(prefix: "xlink", as: "http://www.w3.org/1999/xlink")
    for element in tree.root.elements.reversed() {
      // Minified Illustrator files have namespaces here that are not valid.
      if element.name == "metadata" { element.removeContent() }
      // librsvg decodes a picture whole, whatever size it claims.
      guard let base64 = element.link?.utf8.drop(while: { $0 != UInt8(ascii: ",") }), !base64.isEmpty,
        let picture = try? ArtworkFile(library.decode(base64: String(Substring(base64))), path: file.path),
        let excess = picture.claimedSize.excess
      else { continue }
      throw file.tooMuch("holds a picture of \(excess)")
    }
    text = tree.text
  }

  var hasEffects: Bool {
    ["<filter", ":filter", "<mask", ":mask", "blur(", "drop-shadow("].contains { text.find($0) != nil }
  }

  /// libxml2 refuses a string of 10 MB, as an embedded photo can be, unless all of its limits are lifted. That is
  /// safe only without entities and inclusions, which could then expand without end.
  static func mayLiftLimits(for text: [UInt8]) -> Bool {
    text.find("<!ENTITY") == nil && text.find("/XInclude") == nil
  }

  private static func parse(_ file: ArtworkFile) throws(ReliefError) -> XMLTree {
    let bytes = try file.unpacked()
    let text = Array(TextEncoding(of: bytes).utf8(from: bytes).drop { $0 <= UInt8(ascii: " ") })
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
}
