import ReliefSystem

/// A piece of a picture, described by its `body`. Views are values, and are rebuilt for every frame.
public protocol View {
  /// The type of the body, which is usually left to `some View`.
  associatedtype Body: View

  /// What the view is made of.
  @ViewBuilder var body: Body { get }

  /// How Relief's own views enter layout. Do not implement or call it.
  func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes
}

extension View {
  /// Resolves the body.
  public func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    guard let host = environment.host else { return try body._resolve(in: environment) }
    return try host.resolve(self, in: environment)
  }
}

extension View where Body == Never {
  /// Relief's own views have no body.
  public var body: Never { return fatalError("\(Self.self) has no body") }
}

extension Never: View {
  /// There is no value to have a body.
  public typealias Body = Never
}

extension Optional: View where Wrapped: View {
  /// The view, if there is one.
  public var body: some View { ViewBuilder.buildOptional(map { $0 }) }
}

/// What a view becomes in layout: usually one node, but a group gives its parent one for each member.
public struct _Nodes {
  var list: [Node]

  package static var empty: _Nodes { _Nodes([]) }

  init(_ list: [Node]) {
    self.list = list
  }

  /// Several views where one is expected are stacked vertically.
  var single: Node {
    list.count == 1 ? list[0] : StackNode(.vertical, list, alignment: 0.5, spacing: nil)
  }
}
