import ReliefSystem

/// An object whose keys are all known, in any mix of capitals, and each given once.
struct JSONObject {
  private let whole: JSONValue
  private var values: [String: JSONValue] = [:]

  /// - Parameter what: The object's name in messages, as in "a shadow".
  init(_ whole: JSONValue, _ what: String, keys: [String]) throws(ReliefError) {
    self.whole = whole
    for member in try whole.members() {
      let typed = try member.key.string()
      guard let key = Spelling.match(typed, in: keys) else {
        throw member.key.error("\(what) has no key \(typed.quotedBriefly)", fix: Spelling.advice(for: typed, in: keys))
      }
      guard values.updateValue(member.value, forKey: key) == nil else {
        throw member.key.error("the key \"\(key)\" is given twice", fix: "Remove one of them.")
      }
    }
  }

  subscript(key: String) -> JSONValue? { values[key] }

  func required(_ key: String) throws(ReliefError) -> JSONValue {
    guard let value = values[key] else { throw whole.error("the key \"\(key)\" is missing", fix: "Add it.") }
    return value
  }
}

extension JSONValue {
  /// One member of an object, for a key that decides which other keys the object may have.
  func member(_ key: String) throws(ReliefError) -> JSONValue? {
    for member in try members() where try member.key.string().lowercased() == key { return member.value }
    return nil
  }

  /// A string that names one of `choices`.
  func choice<T: RawRepresentable<String>>(_ what: String, of choices: [T]) throws(ReliefError) -> T {
    let typed = try string()
    return try locating { () throws(ReliefError) in try Spelling.choose(typed, what, from: choices) }
  }

  /// A list of at most `limit` items.
  func list<T>(
    of what: String, limit: Int, _ read: (JSONValue) throws(ReliefError) -> T
  ) throws(ReliefError) -> [T] {
    var result: [T] = []
    for item in try items() {
      guard result.count < limit else { throw error("more than the limit of \(limit) \(what)", fix: "Use fewer.") }
      result.append(try read(item))
    }
    return result
  }

  /// A list with one item for each of `names`.
  func tuple(_ names: String...) throws(ReliefError) -> [JSONValue] {
    let shape = "[\(names.joined(separator: ", "))]"
    guard kind == .list else { throw mismatch(shape) }
    let values = Array(try items().prefix(names.count + 1))
    guard values.count == names.count else { throw error("expected a list of \(names.count) values, \(shape)") }
    return values
  }
}
