/// Lets a closure list views, with `if`, `switch` and `for` among them.
@resultBuilder
public enum ViewBuilder {
  /// Passes one view through.
  public static func buildBlock<Content: View>(_ content: Content) -> Content {
    content
  }

  /// Joins any number of views.
  public static func buildBlock(_ views: any View...) -> AnyView {
    AnyView(views)
  }

  /// Supports `if` without `else`.
  public static func buildOptional(_ content: (any View)?) -> AnyView {
    AnyView(content.map { [$0] } ?? [])
  }

  /// Supports the first branch of `if` and `switch`.
  public static func buildEither(first content: some View) -> AnyView {
    AnyView(content)
  }

  /// Supports the second branch of `if` and `switch`.
  public static func buildEither(second content: some View) -> AnyView {
    AnyView([content], keys: [1])
  }

  /// Supports `if #available`.
  public static func buildLimitedAvailability(_ content: some View) -> AnyView {
    AnyView(content)
  }

  /// Supports `for`.
  public static func buildArray(_ views: [some View]) -> AnyView {
    AnyView(views)
  }
}
