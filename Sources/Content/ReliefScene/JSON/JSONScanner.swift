import ReliefSystem

/// Finds where each key and value of a JSON text lies, and each comment. It forgives trailing commas.
///
/// It builds no tree and no strings, only twelve bytes for each value, so a hostile file costs little memory.
/// `JSONValue` reads strings and numbers when they are asked for.
struct JSONScanner {
  /// A key or a value. The items of a list, or the keys and values of an object in turn, follow it.
  struct Token {
    let start: Int32
    let end: Int32
    /// The index of the token that comes after this one and all that is inside it.
    var next: Int32
  }

  /// A node is an object in a list, so each of its levels takes two here. Its own values take a few more.
  private static let deepest: Int = 2 * Limits.nesting + 8

  let file: String
  /// The text as UTF-8, without a byte-order mark.
  let bytes: [UInt8]
  private(set) var tokens: [Token] = []
  /// By the token of the value that they are about.
  private(set) var comments: [Int: Comments] = [:]
  /// The tokens of the keys that are read as if they were not there.
  var ignoredKeys: Set<Int> = []
  private var position: Int = 0
  /// The comments that have no value yet.
  private var waiting: [String] = []
  /// The token of the value that was just scanned, until its line ends.
  private var valueOnLine: Int?

  init(_ data: [UInt8], file: String) throws(ReliefError) {
    self.file = file
    bytes = try data.utf8Text(file: file)
    guard try peek() != nil else {
      throw ReliefError(
        file: file, "the file is empty", fix: "Open a built-in scene and save it, to start from that.")
    }
    try scanValue(depth: 0)
    guard try peek() == nil else { throw unexpected("the end of the file") }
    endLine()
    attachComments(to: 0, \.closing)
  }

  private mutating func scanValue(depth: Int) throws(ReliefError) {
    let index = tokens.count
    let first = try peek()
    attachComments(to: index, \.above)
    valueOnLine = nil
    defer { valueOnLine = index }
    switch first {
    case .ascii("{"): try scanItems(until: "}", depth: depth + 1)
    case .ascii("["): try scanItems(until: "]", depth: depth + 1)
    case .ascii("\""): try scanString()
    default:
      let start = position
      while position < bytes.count && bytes[position].isPartOfWord { position += 1 }
      guard position > start else { throw unexpected("a value") }
      addToken(from: start)
    }
  }

  private mutating func scanItems(until closer: Unicode.Scalar, depth: Int) throws(ReliefError) {
    guard depth <= Self.deepest else { throw error(Limits.tooDeep.cause, fix: Limits.tooDeep.fix) }
    let index = tokens.count
    position += 1
    addToken(from: position - 1)
    while try !skip(closer) {
      if closer == "}" {
        guard try peek() == .ascii("\"") else { throw unexpected("a key in double quotes") }
        try scanString()
        valueOnLine = nil
        guard try skip(":") else { throw unexpected("a colon") }
      }
      try scanValue(depth: depth)
      if try peek() != .ascii(closer), try !skip(",") { throw unexpected("a comma or \"\(closer)\"") }
    }
    tokens[index].next = Int32(tokens.count)
    endLine()
    attachComments(to: index, \.closing)
  }

  private mutating func scanString() throws(ReliefError) {
    let start = position
    position += 1
    while position < bytes.count && !bytes[position].endsLine {
      let byte = bytes[position]
      position += byte == .ascii("\\") ? 2 : 1
      if byte == .ascii("\"") { return addToken(from: start) }
    }
    position = start
    throw error("a string is not closed on this line", fix: "Add the closing quote, or write \\n for a line break.")
  }

  private mutating func addToken(from start: Int) {
    tokens.append(Token(start: Int32(start), end: Int32(position), next: Int32(tokens.count + 1)))
  }

  private mutating func skip(_ mark: Unicode.Scalar) throws(ReliefError) -> Bool {
    guard try peek() == .ascii(mark) else { return false }
    position += 1
    return true
  }

  /// Moves past spaces and comments, and gives the byte that follows.
  private mutating func peek() throws(ReliefError) -> UInt8? {
    while position < bytes.count {
      let byte = bytes[position]
      if byte == .ascii(" ") || byte == .ascii("\t") || byte.endsLine {
        if byte.endsLine { endLine() }
        position += 1
      } else if isAt(0xC2, 0xA0) {  // The no-break space, which text copied from a web page is indented with.
        position += 2
      } else if isAt(.ascii("/"), .ascii("/")) || isAt(.ascii("/"), .ascii("*")) {
        let start = position
        if isAt(.ascii("/"), .ascii("*")) { try skipBlockComment() } else { skipLine() }
        waiting.append(String(decoding: bytes[start..<position], as: UTF8.self))
      } else {
        return byte
      }
    }
    return nil
  }

  private mutating func endLine() {
    if let valueOnLine { attachComments(to: valueOnLine, \.beside) }
    valueOnLine = nil
  }

  private mutating func attachComments(to token: Int, _ place: WritableKeyPath<Comments, [String]>) {
    guard !waiting.isEmpty else { return }
    comments[token, default: Comments()][keyPath: place] += waiting
    waiting = []
  }

  private mutating func skipLine() {
    while position < bytes.count && !bytes[position].endsLine { position += 1 }
  }

  private mutating func skipBlockComment() throws(ReliefError) {
    let start = position
    position += 2
    while position < bytes.count && !isAt(.ascii("*"), .ascii("/")) { position += 1 }
    guard position < bytes.count else {
      position = start
      throw error("a comment is never closed", fix: "End it with */.")
    }
    position += 2
  }

  private func isAt(_ first: UInt8, _ second: UInt8) -> Bool {
    bytes[position] == first && position + 1 < bytes.count && bytes[position + 1] == second
  }

  private func unexpected(_ wanted: String) -> ReliefError {
    guard let found = String(decoding: bytes[position...].prefix(4), as: UTF8.self).unicodeScalars.first else {
      return error(
        "the file ends where \(wanted) should be", fix: "Check that it is whole and every bracket is closed.")
    }
    let fix = "'‘’“”„".unicodeScalars.contains(found) ? "JSON takes straight double quotes." : nil
    return error("expected \(wanted), but found \(String(found).quotedBriefly)", fix: fix)
  }

  private func error(_ cause: String, fix: String?) -> ReliefError {
    ReliefError(file: file, place: "line \(bytes.line(at: position))", cause, fix: fix)
  }
}

extension UInt8 {
  static func ascii(_ scalar: Unicode.Scalar) -> UInt8 { UInt8(ascii: scalar) }

  fileprivate var endsLine: Bool { self == .ascii("\n") || self == .ascii("\r") }

  /// Numbers and bare words are scanned alike, so that the message about a wrong one can show all of it.
  fileprivate var isPartOfWord: Bool {
    switch Unicode.Scalar(self) {
    case "0"..."9", "a"..."z", "A"..."Z", "+", "-", ".", "_", "%": true
    default: false
    }
  }
}

extension [UInt8] {
  /// The number of the line that holds a byte, whether lines end in LF, CRLF or CR.
  func line(at offset: Int) -> Int {
    1
      + (0..<offset).count {
        self[$0].endsLine && !(self[$0] == .ascii("\n") && $0 > 0 && self[$0 - 1] == .ascii("\r"))
      }
  }
}
