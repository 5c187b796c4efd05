import ReliefSystem

/// One key of a JSON object, tied to a property of `Root`.
struct Key<Root: Equatable & Sendable>: Sendable {
  enum Presence {
    /// Left out of a saved file while it has its default value.
    case optional
    case alwaysWritten
    case required
  }

  let name: String
  let schema: JSONOutput
  var presence: Presence = .optional
  var read: @Sendable (JSONValue, inout Root) throws(ReliefError) -> Void = { _, _ in }
  var write: @Sendable (Root, _ defaults: Root) -> JSONOutput? = { _, _ in nil }
}

extension Key {
  init<Value>(
    _ name: String, _ property: WritableKeyPath<Root, Value> & Sendable, _ codec: Codec<Value>,
    _ presence: Presence = .optional, about: String? = nil
  ) {
    self.init(name: name, schema: ["description": about.map(JSONOutput.string)] + codec.schema, presence: presence)
    read = { json, root throws(ReliefError) in root[keyPath: property] = try codec.read(json) }
    write = { root, defaults in
      let value = root[keyPath: property]
      return presence == .optional && value == defaults[keyPath: property] ? nil : codec.write(value)
    }
  }

  /// For a property that is nil when the key is absent.
  init<Value>(
    _ name: String, _ property: WritableKeyPath<Root, Value?> & Sendable, _ codec: Codec<Value>, about: String? = nil
  ) {
    self.init(name: name, schema: ["description": about.map(JSONOutput.string)] + codec.schema)
    read = { json, root throws(ReliefError) in root[keyPath: property] = try codec.read(json) }
    write = { root, _ in root[keyPath: property].map(codec.write) }
  }

  static func schema(of keys: [Key]) -> JSONOutput {
    let required = keys.filter { $0.presence == .required }.map { JSONOutput.string($0.name) }
    return [
      "type": "object", "properties": .members(keys.map { ($0.name, $0.schema) }),
      "required": required.isEmpty ? nil : .list(required),
    ]
  }
}

extension Codec {
  /// An object whose keys are read and written in the order of `keys`. `what` names it in messages, as in "a shadow".
  static func object(_ what: String, defaults: Value, _ keys: [Key<Value>]) -> Codec {
    let names = keys.map(\.name)
    return Codec(
      schema: Key.schema(of: keys) + ["additionalProperties": .literal("false")],
      read: { json throws(ReliefError) in
        let members = try json.members(of: what, allowing: names)
        var result = defaults
        for key in keys {
          if let member = members[key.name] {
            try key.read(member, &result)
          } else if key.presence == .required {
            throw json.error("the key \"\(key.name)\" is missing", fix: "Add it.")
          }
        }
        return result
      },
      write: { value in .members(keys.compactMap { key in key.write(value, defaults).map { (key.name, $0) } }) })
  }
}
