internal import CXML
import ReliefSystem

extension SVGElement {
  private static let setUp: Void = xmlInitParser()

  /// Reads an SVG or SVGZ file and no other. Editors' own elements and attributes are left out.
  static func root(of file: ArtworkFile) throws(ReliefError) -> SVGElement {
    let text = Array(try file.unpacked().utf8Text(file: file.path).drop { $0 <= UInt8(ascii: " ") })
    guard text.has("<", at: 0), text.find("<svg") ?? text.find(":svg") != nil else { throw .notArtwork(file.path) }
    // What a failed download often leaves under an artwork's name.
    let start = String(decoding: text.prefix(14), as: UTF8.self).lowercased()
    if start.hasPrefix("<!doctype html") || start.hasPrefix("<html") { throw .notArtwork(file.path) }

    let document = try parse(text, of: file)
    defer { xmlFreeDoc(document) }
    let top = SVGElement("")
    var room = 2 * Limits.svgBytes
    try top.append(nodesFrom: document.pointee.children, of: file, depth: 0, room: &room)
    guard let root = top.children.first, root.name == "svg" else { throw .notArtwork(file.path) }
    return root
  }

  /// The element as a file for librsvg, which is given no text to set.
  /// - Parameter changed: The attributes to write for an element, or nil to leave it out.
  func xml(_ changed: (SVGElement) -> [String: String]? = \.attributes) -> [UInt8] {
    var text = ""
    func write(_ element: SVGElement) {
      guard element.name != Self.textName, var attributes = changed(element) else { return }
      let styles = Self.styleOnly.compactMap { name in attributes.removeValue(forKey: name).map { "\(name):\($0)" } }
      attributes["style"] = styles.isEmpty ? nil : styles.joined(separator: ";")
      attributes["xmlns"] = element === self ? "http://www.w3.org/2000/svg" : nil
      text += "<\(element.name)" + attributes.map { " \($0)=\"\(Self.escaped($1))\"" }.joined() + ">"
      element.children.forEach(write)
      text += "</\(element.name)>"
    }
    write(self)
    return Array(text.utf8)
  }

  private static func parse(_ text: [UInt8], of file: ArtworkFile) throws(ReliefError) -> xmlDocPtr {
    setUp
    let parser = xmlNewParserCtxt()
    defer { xmlFreeParserCtxt(parser) }
    var options = [XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING]
    // libxml2 refuses a string of 10 MB, as an embedded photo can be, unless all of its limits are lifted. That is
    // safe only without entities, which could then expand without end.
    if text.find("<!ENTITY") == nil { options.append(XML_PARSE_HUGE) }
    // An editor that saves as UTF-8 leaves the old encoding named in the declaration.
    if String(validating: text, as: UTF8.self) != nil { options.append(XML_PARSE_IGNORE_ENC) }
    let flags = options.reduce(0) { $0 | Int32($1.rawValue) }
    // So does one that saves as Latin-1.
    for encoding in [nil, "ISO-8859-1"] {
      if let document = xmlCtxtReadMemory(parser, text, Int32(text.count), nil, encoding, flags) { return document }
    }

    guard text.find("svg>", from: max(text.count - 1024, 0)) != nil else { throw file.cutOff }
    let error = xmlCtxtGetLastError(parser)?.pointee
    let message = error?.message.flatMap { String(cString: $0).split(separator: "\n").first }
    throw file.damaged(message ?? "it is not XML", at: "line \(error?.line ?? 1)")
  }

  /// - Parameter room: The bytes that entities may still expand to.
  private func append(nodesFrom first: xmlNodePtr?, of file: ArtworkFile, depth: Int, room: inout Int)
    throws(ReliefError)
  {
    for case let node? in sequence(first: first, next: { $0?.pointee.next }) {
      let name = node.pointee.name.map { String(cString: $0) } ?? ""
      switch node.pointee.type {
      case XML_TEXT_NODE, XML_CDATA_SECTION_NODE:
        let text = node.pointee.content.map { String(cString: $0) } ?? ""
        room -= 1 + text.utf8.count
        append(SVGElement(text: text))
      case XML_ENTITY_REF_NODE:
        try append(nodesFrom: node.pointee.children?.pointee.children, of: file, depth: depth, room: &room)
      case XML_ELEMENT_NODE where Self.isDrawing(node, named: name):
        guard depth <= SVGExpansion.mostDepth else { throw file.tooMuch(SVGExpansion.tooDeep) }
        let element = SVGElement(name, Self.attributes(of: node))
        room -= element.attributes.values.reduce(1) { $0 + $1.utf8.count }
        append(element)
        try element.append(nodesFrom: node.pointee.children, of: file, depth: depth + 1, room: &room)
        if depth == 0 { Self.styleSheetLinks(before: node).forEach(element.append) }
      default: break
      }
      guard room >= 0 else { throw file.tooMuch("expands to more than the limit of \(Limits.svgBytes >> 19) MB") }
    }
  }

  private static func isDrawing(_ node: xmlNodePtr, named name: String) -> Bool {
    let space = node.pointee.ns?.pointee
    let address = space?.href.map { String(cString: $0) } ?? ""
    let isKnown = space?.prefix == nil || address.hasSuffix("/svg") || address.hasSuffix("/xhtml")
    return isKnown && !name.contains(":") && !["metadata", "title", "desc", "script"].contains(name)
  }

  private static func attributes(of node: xmlNodePtr) -> [String: String] {
    var attributes: [String: String] = [:]
    for case let property? in sequence(first: node.pointee.properties, next: { $0?.pointee.next }) {
      let prefix = property.pointee.ns?.pointee.prefix.map { String(cString: $0) + ":" } ?? ""
      let name = prefix + String(cString: property.pointee.name)
      let content = xmlNodeListGetString(node.pointee.doc, property.pointee.children, 1)
      defer { free(content) }
      guard let value = content.map({ String(cString: $0) }), !value.isEmpty else { continue }
      if name.hasSuffix(":href") {
        attributes["href"] = attributes["href"] ?? value
      } else if name == "xml:space" || !name.contains(":") {
        attributes[name] = name == "unicode" ? value : CSS.trimmed(value.utf8)
      }
    }
    return attributes
  }

  /// Each `<?xml-stylesheet href="…"?>` as a style sheet that imports that file.
  private static func styleSheetLinks(before root: xmlNodePtr) -> [SVGElement] {
    sequence(first: root, next: \.pointee.prev).reversed().compactMap { node in
      guard node.pointee.type == XML_PI_NODE, String(cString: node.pointee.name) == "xml-stylesheet",
        let words = node.pointee.content.map({ CSS.split(String(cString: $0), at: " =\t\r\n") }),
        let link = words.drop(while: { $0 != "href" }).dropFirst().first
      else { return nil }
      return SVGElement("style", children: [SVGElement(text: "@import \(link);")])
    }
  }

  private static func escaped(_ value: String) -> String {
    guard value.utf8.contains(where: { "\"&<".utf8.contains($0) }) else { return value }
    return value.unicodeScalars.map { "\"&<".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
  }
}
