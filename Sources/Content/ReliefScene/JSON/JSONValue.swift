import ReliefSystem

/// A value in a JSON text. It knows its line and key path, so whatever reads it can say where a fault lies.
struct JSONValue {
  enum Kind: String {
    case object = "an object"
    case list = "a list"
    case string = "a string"
    /// A number, or a bare word such as `true`.
    case word = "a number"
  }

  let source: JSONScanner
  /// Of its token. The outermost value is the first.
  var index: Int = 0

  var kind: Kind {
    switch source.bytes[Int(token.start)] {
    case .ascii("{"): .object
    case .ascii("["): .list
    case .ascii("\""): .string
    default: .word
    }
  }

  func string() throws(ReliefError) -> String {
    guard kind == .string else { throw mismatch("a string in double quotes") }
    guard let raw = String(validating: spelling.dropFirst().dropLast(), as: UTF8.self) else {
      throw error("this text is not in UTF-8 or UTF-16", fix: "Save the file as UTF-8.")
    }
    guard let text = raw.unescapedFromJSON else {
      throw error("a backslash here starts no escape that JSON knows", fix: "Write \\\\ for a backslash.")
    }
    return text
  }

  /// Never NaN, but infinite if it is too large for a `Double`.
  func number() throws(ReliefError) -> Double {
    guard kind == .word, let value = Double(decimal: String(decoding: spelling, as: UTF8.self)) else {
      throw mismatch("a number")
    }
    return value
  }

  func flag() throws(ReliefError) -> Bool {
    guard let value = Bool(String(decoding: spelling, as: UTF8.self).lowercased()) else {
      throw mismatch("true or false")
    }
    return value
  }

  func items() throws(ReliefError) -> some Sequence<JSONValue> {
    guard kind == .list else { throw mismatch("a list in [ ]") }
    return children
  }

  func members() throws(ReliefError) -> some Sequence<(key: JSONValue, value: JSONValue)> {
    guard kind == .object else { throw mismatch("an object in { }") }
    return pairs.lazy.filter { !source.ignoredKeys.contains($0.key.index) }
  }

  /// The values in an object by their keys in lower case, or those in a list by their indices.
  var parts: [(step: String, value: JSONValue)] {
    guard kind == .object else { return children.enumerated().map { (String($0), $1) } }
    return pairs.map { ((try? $0.string().lowercased()) ?? "", $1) }
  }

  func error(_ cause: String, fix: String? = nil) -> ReliefError {
    let line = "line \(source.bytes.line(at: Int(token.start)))"
    let path = keyPath
    return ReliefError(file: source.file, place: path.steps.isEmpty ? line : "\(line), \(path)", cause, fix: fix)
  }

  func mismatch(_ wanted: String) -> ReliefError {
    let text = String(decoding: kind == .string ? spelling.dropFirst().dropLast() : spelling, as: UTF8.self)
    let found =
      switch kind {
      case .word: String(text.prefix(40))
      case .string: "the string \(text.quotedBriefly)"
      case .object, .list: kind.rawValue
      }
    return error("expected \(wanted), but found \(found)")
  }

  private var token: JSONScanner.Token { source.tokens[index] }
  private var spelling: ArraySlice<UInt8> { source.bytes[Int(token.start)..<Int(token.end)] }

  private var children: some Sequence<JSONValue> {
    sequence(state: index + 1) { next in
      guard next < token.next else { return nil }
      defer { next = Int(source.tokens[next].next) }
      return JSONValue(source: source, index: next)
    }
  }

  private var pairs: some Sequence<(key: JSONValue, value: JSONValue)> {
    sequence(state: children.makeIterator()) { rest in
      guard let key = rest.next(), let value = rest.next() else { return nil }
      return (key, value)
    }
  }

  /// Found by walking down from the top, so that only an error pays for it.
  private var keyPath: KeyPathText {
    var path = KeyPathText()
    var parent = JSONValue(source: source)
    while parent.index != index {
      if parent.kind == .list, let item = parent.children.enumerated().first(where: { $0.element.holds(self) }) {
        path = path[item.offset]
        parent = item.element
      } else if let member = parent.pairs.first(where: { $0.value.holds(self) }) {
        path = path[(try? member.key.string()) ?? "?"]
        parent = member.value
      } else {
        break  // This is a key, which goes by the path of its object.
      }
    }
    return path
  }

  private func holds(_ other: JSONValue) -> Bool {
    (index..<Int(token.next)).contains(other.index)
  }
}
