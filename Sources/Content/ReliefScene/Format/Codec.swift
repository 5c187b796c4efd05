import ReliefSystem

/// How one kind of value is read from JSON, written to it, and described in the schema.
struct Codec<Value: Equatable & Sendable>: Sendable {
  let schema: JSONOutput
  let read: @Sendable (JSONValue) throws(ReliefError) -> Value
  let write: @Sendable (Value) -> JSONOutput

  /// The same JSON as another type. An error of `convert` is given the value's place.
  func map<New>(
    _ convert: @escaping @Sendable (Value) throws(ReliefError) -> New, back: @escaping @Sendable (New) -> Value
  ) -> Codec<New> {
    Codec<New>(
      schema: schema,
      read: { json throws(ReliefError) in
        let value = try read(json)
        do throws(ReliefError) { return try convert(value) } catch { throw json.error(error.cause, fix: error.fix) }
      }, write: { write(back($0)) })
  }

  /// Refuses a value for which `fault` gives an error. `rules` say the same in the schema.
  func checking(_ rules: JSONOutput, _ fault: @escaping @Sendable (Value) -> ReliefError? = { _ in nil }) -> Codec {
    Codec(
      schema: schema + rules,
      read: { json throws(ReliefError) in
        let value = try read(json)
        if let error = fault(value) { throw json.error(error.cause, fix: error.fix) }
        return value
      }, write: write)
  }

  /// Adds a second spelling, which reads any JSON of that `kind` and writes the values that `isUsed` picks.
  func or(_ other: Codec, for kind: JSONValue.Kind, when isUsed: @escaping @Sendable (Value) -> Bool) -> Codec {
    Codec(
      schema: ["anyOf": [schema, other.schema]],
      read: { json throws(ReliefError) in try (json.kind == kind ? other : self).read(json) },
      write: { (isUsed($0) ? other : self).write($0) })
  }

  /// A list of at most `limit` of these.
  func list(of what: String, limit: Int) -> Codec<[Value]> {
    Codec<[Value]>(
      schema: ["type": "array", "items": schema, "maxItems": .number(Double(limit))],
      read: { json throws(ReliefError) in
        let items = Array(try json.items().prefix(limit + 1))
        guard items.count <= limit else {
          throw json.error("more than the limit of \(limit) \(what)", fix: "Use fewer.")
        }
        return try items.map(read)
      }, write: { .list($0.map(write)) })
  }

  /// A list with one of these for each of `names`.
  func tuple(_ names: String...) -> Codec<[Value]> {
    let shape = "[\(names.joined(separator: ", "))]"
    let count = JSONOutput.number(Double(names.count))
    return Codec<[Value]>(
      schema: ["type": "array", "items": schema, "minItems": count, "maxItems": count],
      read: { json throws(ReliefError) in
        guard json.kind == .list else { throw json.mismatch(shape) }
        let items = Array(try json.items().prefix(names.count + 1))
        guard items.count == names.count else { throw json.error("expected a list of \(names.count) values, \(shape)") }
        return try items.map(read)
      }, write: { .list($0.map(write)) })
  }
}

extension Codec<Double> {
  static let number: Codec = Codec(
    schema: ["type": "number"], read: { json throws(ReliefError) in try json.number() }, write: JSONOutput.number
  ).checking(["minimum": .number(-Limits.magnitude), "maximum": .number(Limits.magnitude)]) {
    $0.magnitude <= Limits.magnitude
      ? nil
      : ReliefError("this number is beyond the limit of ±\(Int(Limits.magnitude).grouped)", fix: "Use a smaller one.")
  }
  static let length: Codec = number.checking(["minimum": 0]) {
    $0 >= 0 ? nil : ReliefError("\($0.literal) is negative", fix: "Use 0 or more.")
  }
  static let positive: Codec = number.checking(["exclusiveMinimum": 0]) {
    $0 > 0 ? nil : ReliefError("a size of \($0.literal) leaves nothing to draw", fix: "Use more than 0.")
  }

  static func number(in range: ClosedRange<Double>) -> Codec {
    let error = ReliefError("this must be from \(range.lowerBound.literal) to \(range.upperBound.literal)")
    return number.checking(["minimum": .number(range.lowerBound), "maximum": .number(range.upperBound)]) {
      range.contains($0) ? nil : error
    }
  }

  func atMost(_ limit: Double, for what: String) -> Codec {
    let error = ReliefError("more than the limit of \(Int(limit).grouped) points for \(what)", fix: "Use less.")
    return checking(["maximum": .number(limit)]) { $0.magnitude <= limit ? nil : error }
  }
}

extension Codec<Bool> {
  static let flag: Codec = Codec(
    schema: ["type": "boolean"], read: { json throws(ReliefError) in try json.flag() }, write: JSONOutput.flag)
}

extension Codec<String> {
  static let string: Codec = Codec(
    schema: ["type": "string"], read: { json throws(ReliefError) in try json.string() }, write: JSONOutput.string)

  /// The name of a file, a font or a symbol. A control character is most likely a Windows path's backslash.
  static let name: Codec = string.checking(["minLength": 1]) { name in
    let isName = (1...4_096).contains(name.utf8.count) && !name.utf8.contains { $0 < 32 }
    return isName ? nil : ReliefError("\(name.quotedBriefly) cannot be a name")
  }
}

extension Codec where Value: RawRepresentable<String> & CaseIterable {
  /// One of an enum's names, in any mix of capitals. `what` is their kind in messages, as in "alignment".
  static func choice(_ what: String, of choices: [Value] = Array(Value.allCases)) -> Codec {
    Codec<String>.string.checking(["enum": .list(choices.map { .string($0.rawValue) })])
      .map({ typed throws(ReliefError) in try Spelling.choose(typed, what, from: choices) }, back: { $0.rawValue })
  }
}
