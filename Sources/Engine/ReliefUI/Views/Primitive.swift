import ReliefSystem

/// The body of each built-in view: a function that makes its layout node.
struct Primitive: View {
  typealias Body = Never

  let makeNode: (_Environment) throws(ReliefError) -> Node

  func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    _Nodes([try makeNode(environment)])
  }
}

/// A view whose nodes are each wrapped in another.
struct Wrapped<Content: View>: View {
  typealias Body = Never

  let content: Content
  let wrap: (Node, _Environment) throws(ReliefError) -> Node

  func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    var nodes = try content._resolve(in: environment)
    for index in nodes.list.indices { nodes.list[index] = try wrap(nodes.list[index], environment) }
    return nodes
  }
}

/// A view that changes the environment of its content.
package struct Styled<Content: View>: View {
  package typealias Body = Never

  private let content: Content
  private let change: (inout _Environment) -> Void

  package init(content: Content, change: @escaping (inout _Environment) -> Void) {
    self.content = content
    self.change = change
  }

  package func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    var environment = environment
    change(&environment)
    return try content._resolve(in: environment)
  }
}
