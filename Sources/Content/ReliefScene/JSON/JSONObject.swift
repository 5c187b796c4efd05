import ReliefSystem

extension JSONValue {
  /// An object's members, which must be among `keys`, in any mix of capitals, and each given once.
  func members(of what: String, allowing keys: [String]) throws(ReliefError) -> [String: JSONValue] {
    var values: [String: JSONValue] = [:]
    for member in try members() {
      let typed = try member.key.string()
      guard let key = Spelling.match(typed, in: keys) else {
        throw member.key.error("\(what) has no key \(typed.quotedBriefly)", fix: Spelling.advice(for: typed, in: keys))
      }
      guard values.updateValue(member.value, forKey: key) == nil else {
        throw member.key.error("the key \"\(key)\" is given twice", fix: "Remove one of them.")
      }
    }
    return values
  }

  /// One member of an object, for a key that must be known before the others are read.
  func member(_ key: String) throws(ReliefError) -> JSONValue? {
    for member in try members() where try member.key.string().lowercased() == key { return member.value }
    return nil
  }
}
