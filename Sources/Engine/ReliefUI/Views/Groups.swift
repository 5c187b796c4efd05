import ReliefSystem

/// Any view, with its type hidden.
public struct AnyView: View {
  /// It has no body of its own.
  public typealias Body = Never

  private enum Content {
    /// A scene wraps each view in this once for each modifier, so it takes no array.
    case one(any View)
    /// The keys tell each view from the others, if their positions do not.
    case several([any View], keys: [Int]?)
  }

  private let content: Content

  /// Hides the type of `view`.
  public init(_ view: some View) {
    content = .one(view)
  }

  /// Several views, which a stack lays out one by one.
  package init(_ views: [any View], keys: [Int]? = nil) {
    content = .several(views, keys: keys)
  }

  /// Resolves the hidden views.
  public func _resolve(in environment: _Environment) throws(ReliefError) -> _Nodes {
    func resolve(_ view: any View, key: Int) throws(ReliefError) -> _Nodes {
      // Only a host keeps state under a view's identity, and an environment is costly to copy.
      guard environment.host != nil else { return try view._resolve(in: environment) }
      return try view._resolve(in: environment.child(key))
    }
    switch content {
    case .one(let view): return try resolve(view, key: 0)
    case .several(let views, let keys):
      var nodes: [Node] = []
      nodes.reserveCapacity(views.count)
      for (index, view) in views.enumerated() { nodes += try resolve(view, key: keys?[index] ?? index).list }
      return _Nodes(nodes)
    }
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
  private var id: (Data.Element) -> Any? = { ($0 as? any Identifiable)?.id }

  /// Makes the views with `content`.
  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content) {
    self.data = data
    self.content = content
  }

  /// Makes the views with `content`. Each view's state follows its element's `id`.
  public init<ID>(
    _ data: Data, id: KeyPath<Data.Element, ID>, @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.init(data, content: content)
    self.id = { $0[keyPath: id] }
  }

  /// The views, in the collection's order.
  public var body: some View {
    AnyView(data.map(content), keys: data.enumerated().map { (id($1) as? any Hashable)?.hashValue ?? $0 })
  }
}
