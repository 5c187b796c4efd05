import ReliefSystem

extension Codec<SceneNode> {
  /// A node is an object whose `type` decides which other keys it may have.
  static let node: Codec = Codec(
    schema: ["$ref": "#/$defs/node"],
    read: { json throws(ReliefError) in
      guard let type = try json.member("type") else {
        // Checking against every key finds a misspelt "type".
        let ownKeys = Set(NodeType.allCases.flatMap(\.keys).map(\.name)).sorted()
        _ = try json.members(of: "a node", allowing: sharedKeys.map(\.name) + ownKeys)
        let fix = Spelling.advice(for: "", in: NodeType.allCases.map(\.rawValue))
        throw json.error("the key \"type\" is missing", fix: fix)
      }
      return try codecs[NodeType.codec.read(type)]!.read(json)
    }, write: { codecs[$0.own.type]!.write($0) })

  static var nodeSchema: JSONOutput {
    let cases = NodeType.allCases.map { type -> JSONOutput in
      let names = (type.keys + sharedKeys).map { JSONOutput.string($0.name) }
      return [
        "if": ["properties": ["type": ["const": .string(type.rawValue)]], "required": ["type"]],
        "then": Key.schema(of: type.keys) + ["propertyNames": ["enum": .list(names)]],
      ]
    }
    return Key.schema(of: sharedKeys) + ["allOf": .list(cases)]
  }

  private static let sharedKeys: [Key<SceneNode>] = [NodeType.key] + Feature.all.flatMap(\.keys)

  private static let codecs: [NodeType: Codec] = NodeType.allCases.reduce(into: [:]) { codecs, type in
    let keys = [NodeType.key] + type.keys + Feature.all.flatMap(\.keys)
    codecs[type] = .object("a node of type \"\(type)\"", defaults: type.defaults, keys)
  }
}

extension SceneNode {
  /// Whether any number here or further in follows the tilt. Only those of a style or an effect can.
  package var followsTilt: Bool {
    guard hasStyle || hasEffects else { return children.contains(where: \.followsTilt) }
    var alone = self
    alone.children = []
    return Codec.node.write(alone).hasKey { $0 == "roll" || $0 == "pitch" } || children.contains(where: \.followsTilt)
  }
}
