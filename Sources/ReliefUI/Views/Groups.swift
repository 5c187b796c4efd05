import ReliefSystem

/// Any view, with its type hidden.
public struct AnyView: View {
  /// It has no body of its own.
  public typealias Body = Never

  private let views: [any View]

  /// Hides the type of `view`.
  public init(_ view: some View) {
    views = [view]
  }

  /// Several views, which a stack lays out one by one.
  package init(_ views: [any View]) {
    self.views = views
  }

  /// Resolves the hidden views.
  public func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    var nodes: [Node] = []
    for view in views { nodes += try view._resolve(in: environment).list }
    return _Nodes(nodes)
  }
}

/// Nothing. It takes no room, and no spacing in a stack.
public struct EmptyView: View {
  /// Creates the view.
  public init() {}

  /// No views.
  public var body: some View { AnyView([]) }
}

/// Several views that are modified together, but laid out one by one.
public struct Group<Content: View>: View {
  /// The views.
  public let body: Content

  /// Groups the views of `content`.
  public init(@ViewBuilder content: () -> Content) {
    body = content()
  }
}

/// A view for each element of a collection.
public struct ForEach<Data: Collection, Content: View>: View {
  private let data: Data
  private let content: (Data.Element) -> Content

  /// Makes the views with `content`.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.data = data
    self.content = content
  }

  /// Makes the views with `content`. Views keep no state between frames, so `id` is not needed, and is ignored.
  public init<ID>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data, content: content)
  }

  /// The views, in the collection's order.
  public var body: some View { AnyView(data.map(content)) }
}
