internal import CXML
import Glibc
import ReliefSystem

/// A document that libxml2 has parsed. It reads no other file: entities and inclusions are left as they are.
final class XMLTree {
  struct SyntaxError: Error {
    let line: Int
    let message: String
  }

  private static let setUp: Void = xmlInitParser()
  private let document: xmlDocPtr

  /// - Parameter encoding: Nil for the one that the text declares.
  init(_ text: [UInt8], encoding: String?, liftingLimits: Bool) throws(SyntaxError) {
    Self.setUp
    let parser = xmlNewParserCtxt()
    defer { xmlFreeParserCtxt(parser) }
    var options = [XML_PARSE_NONET, XML_PARSE_NOERROR, XML_PARSE_NOWARNING]
    if encoding != nil { options.append(XML_PARSE_IGNORE_ENC) }
    if liftingLimits { options.append(XML_PARSE_HUGE) }
    let flags = options.reduce(0) { $0 | Int32($1.rawValue) }
    guard let document = xmlCtxtReadMemory(parser, text, Int32(text.count), nil, encoding, flags) else {
      let error = xmlCtxtGetLastError(parser)?.pointee
      let message = error?.message.flatMap { String(cString: $0).split(separator: "\n").first }
      throw SyntaxError(line: Int(error?.line ?? 1), message: String(message ?? "it is not XML"))
    }
    self.document = document
  }

  deinit {
    xmlFreeDoc(document)
  }

  var root: XMLElement { XMLElement(node: xmlDocGetRootElement(document)) }

  /// The document as UTF-8.
  var text: [UInt8] {
    var bytes: UnsafeMutablePointer<xmlChar>?
    var count: Int32 = 0
    xmlDocDumpMemoryEnc(document, &bytes, &count, "UTF-8")
    defer { free(bytes) }
    return Array(UnsafeBufferPointer(start: bytes, count: Int(count)))
  }
}

/// An element, which is valid for as long as its tree. Names are compared without their namespaces.
struct XMLElement: Hashable {
  fileprivate let node: xmlNodePtr

  var name: String {
    get { String(cString: node.pointee.name) }
    nonmutating set { xmlNodeSetName(node, newValue) }
  }

  var parent: XMLElement? {
    node.pointee.parent.flatMap { $0.pointee.type == XML_ELEMENT_NODE ? XMLElement(node: $0) : nil }
  }

  var children: [XMLElement] {
    sequence(first: xmlFirstElementChild(node), next: xmlNextElementSibling).compactMap { $0.map(XMLElement.init) }
  }

  /// Itself and all that it holds, in the order of the text.
  var elements: [XMLElement] {
    var found: [XMLElement] = []
    var pending = [self]
    while let element = pending.popLast() {
      found.append(element)
      pending += element.children.reversed()
    }
    return found
  }

  var attributeNames: [String] {
    sequence(first: node.pointee.properties) { $0?.pointee.next }.compactMap {
      $0.map { String(cString: $0.pointee.name) }
    }
  }

  /// Setting it to nil does nothing.
  subscript(attribute: String) -> String? {
    get { Self.string(consuming: xmlGetProp(node, attribute)) }
    nonmutating set { if let newValue { xmlSetProp(node, attribute, newValue) } }
  }

  /// All the text in it. Setting that removes its children.
  var text: String {
    get { Self.string(consuming: xmlNodeGetContent(node)) ?? "" }
    nonmutating set {
      xmlNodeSetContent(node, nil)
      xmlNodeAddContent(node, newValue)
    }
  }

  /// Does nothing if the element declares the prefix already.
  func declare(prefix: String, as address: String) {
    xmlNewNs(node, address, prefix)
  }

  func insertBefore(_ name: String) -> XMLElement {
    XMLElement(node: xmlAddPrevSibling(node, xmlNewDocNode(node.pointee.doc, node.pointee.ns, name, nil)))
  }

  func append(_ name: String) -> XMLElement {
    XMLElement(node: xmlNewChild(node, node.pointee.ns, name, nil))
  }

  func append(copyOf element: XMLElement) -> XMLElement {
    XMLElement(node: xmlAddChild(node, xmlDocCopyNode(element.node, node.pointee.doc, 1)))
  }

  private static func string(consuming text: UnsafeMutablePointer<xmlChar>?) -> String? {
    defer { free(text) }
    return text.map { String(cString: $0) }
  }
}
