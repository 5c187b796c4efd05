import ReliefUI

/// A change that can be made to any view. It may have `@State` and the like, as a view may.
public protocol ViewModifier {
  /// The type of the result, which is usually left to `some View`.
  associatedtype Body: View
  /// The view that is being modified.
  typealias Content = _ModifierContent

  /// The view with the change made.
  @ViewBuilder func body(content: Content) -> Body
}

/// The view that a modifier is given.
public struct _ModifierContent: View {
  /// The view, with its type hidden.
  public let body: AnyView
}

/// A view with a modifier.
public struct ModifiedContent<Content: View, Modifier: ViewModifier>: View {
  /// The view.
  public var content: Content
  /// The modifier.
  public var modifier: Modifier

  /// Applies `modifier` to `content`.
  public init(content: Content, modifier: Modifier) {
    self.content = content
    self.modifier = modifier
  }

  /// What the modifier makes of the view.
  public var body: some View { modifier.body(content: _ModifierContent(body: AnyView(content))) }
}

extension View {
  /// Applies a modifier.
  public func modifier<Modifier: ViewModifier>(_ modifier: Modifier) -> ModifiedContent<Self, Modifier> {
    ModifiedContent(content: self, modifier: modifier)
  }
}
