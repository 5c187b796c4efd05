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
      var node = try codecs[NodeType.codec.read(type)]!.read(json)
      node.comments = json.comments { $0.count == 2 && $0[0] == "children" }
      return node
    }, write: { codecs[$0.own.type]!.write($0).with($0.comments) })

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

  private static let firstKeys: [Key<SceneNode>] = [
    NodeType.key, Key("id", \.id, .id, about: "A name that no other node has. Relief gives one if it is left out."),
  ]
  private static let sharedKeys: [Key<SceneNode>] = firstKeys + Feature.all.flatMap(\.keys)

  private static let codecs: [NodeType: Codec] = NodeType.allCases.reduce(into: [:]) { codecs, type in
    let keys = firstKeys + type.keys + Feature.all.flatMap(\.keys)
    codecs[type] = .object("a node of type \"\(type)\"", defaults: type.defaults, keys)
  }
}
