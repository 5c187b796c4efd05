/// What a node is known by, wherever in its scene it is moved to.
package struct NodeID: Hashable, Sendable {
  /// Empty until the node has been identified.
  package let name: String

  static let none: NodeID = NodeID(name: "")
}

extension SceneNode {
  /// Two nodes that differ only in their identities are equal.
  struct Identity: Equatable {
    var id: NodeID = .none

    static func == (_: Identity, _: Identity) -> Bool { true }
  }

  /// Names each node that has no identity, or has that of an earlier one. The others keep theirs.
  package mutating func identify() {
    var taken: Set<NodeID> = [.none]
    let unnamed = paths { !taken.insert($0.id).inserted }
    var counts: [NodeType: Int] = [:]
    for path in unnamed {
      let type = self[path].own.type
      var id = NodeID.none
      while !taken.insert(id).inserted {
        counts[type, default: 0] += 1
        id = NodeID(name: "\(type)\(counts[type, default: 0])")
      }
      self[path].id = id
    }
  }

  /// Makes a copy of a node into a new one, for `identify` to name.
  package mutating func forgetIDs() { changeAll { $0.id = .none } }

  package func path(of id: NodeID) -> NodePath? { firstPath { $0.id == id } }
}

extension Codec<NodeID> {
  static let id: Codec = Codec<String>.name.map({ NodeID(name: $0) }, back: { $0.name })
}
