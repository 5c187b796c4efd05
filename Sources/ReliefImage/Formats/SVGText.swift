import ReliefSystem

/// The text of an SVG or SVGZ file, in a form that librsvg's strict XML parser takes.
struct SVGText {
  private(set) var bytes: [UInt8]

  init(of file: InputFile) throws(ReliefError) {
    func tooLarge(_ verb: String) -> ReliefError {
      file.tooMuchSVG("\(verb) more than the limit of \(Limits.svgBytes >> 20) MB")
    }
    guard file.count <= Limits.svgBytes else { throw tooLarge("holds") }
    var raw = try file.bytes(at: 0, exactly: file.count)
    if raw.starts(with: Gzip.magic) {
      let (unpacked, ending) = Gzip.unpack(raw, limit: Limits.svgBytes)
      switch ending {
      case .whole: raw = unpacked
      case .cutOff: throw file.cutOff
      case .damaged: throw file.damaged("it cannot be unpacked", as: "SVGZ")
      case .overLimit: throw tooLarge("unpacks to")
      }
    }
    self.init(raw)
    guard find("<svg") != nil || find(":svg") != nil else { throw file.unknown() }
  }

  /// Turns UTF-16 into UTF-8, and drops a byte-order mark and any space before the first tag.
  init(_ raw: [UInt8]) {
    bytes = raw
    let isBigEndian = raw.starts(with: [0xFE, 0xFF]) || raw.first == 0
    let isWide = isBigEndian || raw.starts(with: [0xFF, 0xFE]) || raw.dropFirst().first == 0
    if isWide {
      let units = (0..<raw.count / 2).map { UInt16(raw.number(at: 2 * $0, width: 2, isBigEndian: isBigEndian)) }
      bytes = Array(String(decoding: units, as: UTF16.self).utf8)
    }
    let hasMark = bytes.has("\u{FEFF}", at: 0)
    let start = bytes.dropFirst(hasMark ? 3 : 0).firstIndex { $0 > UInt8(ascii: " ") } ?? bytes.count
    if start > 0 { bytes.removeFirst(start) }
    // An editor that saves in another encoding leaves the old one named in the declaration.
    if isWide || hasMark { declareUTF8() }
  }

  /// Whether a file with these first bytes is worth reading as SVG.
  static func couldStart(with head: [UInt8]) -> Bool {
    let isPacked = head.starts(with: Gzip.magic)
    let text = SVGText(isPacked ? Gzip.unpack(head, limit: head.count).bytes : head)
    return text.bytes.has("<", at: 0) && !text.isWebPage || isPacked && text.bytes.isEmpty
  }

  var hasEffects: Bool {
    ["<filter", ":filter", "<mask", ":mask", "blur(", "drop-shadow("].contains { find($0) != nil }
  }

  /// Whether the root element is never closed.
  var isCutOff: Bool { find("svg>", from: max(bytes.count - 1024, 0)) == nil }

  /// libxml2 refuses a string of 10 MB, as an embedded photo can be, unless all of its limits are lifted. That is
  /// safe only without entities and inclusions, which could then expand without end.
  var needsLongStrings: Bool { bytes.count > 9_000_000 && find("<!ENTITY") == nil && find("/XInclude") == nil }

  /// The text without the faults that browsers and editors let pass, or nil if it has none of them.
  var repaired: SVGText? {
    var text = SVGText(Array(String(decoding: bytes, as: UTF8.self).utf8))
    text.declareUTF8()
    text.dropMetadata()
    // SVG that was copied out of a web page does not declare this prefix.
    if text.find("xmlns:xlink") == nil, text.find("xlink:") != nil, let root = text.find("<svg") {
      text.bytes.insert(contentsOf: #" xmlns:xlink="http://www.w3.org/1999/xlink""#.utf8, at: root.upperBound)
    }
    return text.bytes == bytes ? nil : text
  }

  /// What a failed download often leaves under an artwork's name.
  private var isWebPage: Bool {
    let start = String(decoding: bytes.prefix(14), as: UTF8.self).lowercased()
    return start.hasPrefix("<!doctype html") || start.hasPrefix("<html")
  }

  private mutating func declareUTF8() {
    guard bytes.has("<?xml ", at: 0), let end = find("?>") else { return }
    bytes.replaceSubrange(..<end.upperBound, with: #"<?xml version="1.0"?>"#.utf8)
  }

  /// Minified Illustrator files have namespaces here that are not valid. Line breaks stay, for error messages.
  private mutating func dropMetadata() {
    var (kept, position) = ([UInt8](), 0)
    while let start = find("<metadata", from: position), let end = find("</metadata>", from: start.upperBound) {
      kept += bytes[position..<start.lowerBound]
      kept += bytes[start.lowerBound..<end.upperBound].filter { $0 == UInt8(ascii: "\n") }
      position = end.upperBound
    }
    bytes.replaceSubrange(..<position, with: kept)
  }

  private func find(_ text: String, from start: Int = 0) -> Range<Int>? {
    bytes.find(text, from: start)
  }
}
