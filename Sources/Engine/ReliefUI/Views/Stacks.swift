import ReliefSystem

/// Views in a column.
public struct VStack<Content: View>: View {
  private let stack: Primitive

  /// Without a `spacing`, views are 8 points apart, but text touches text and symbols.
  public init(alignment: HorizontalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () -> Content) {
    stack = .stack(.vertical, content(), alignment: alignment.share, spacing: spacing)
  }

  /// The column.
  public var body: some View { stack }
}

/// Views in a row.
public struct HStack<Content: View>: View {
  private let stack: Primitive

  /// Without a `spacing`, views are 8 points apart.
  public init(alignment: VerticalAlignment = .center, spacing: Double? = nil, @ViewBuilder content: () -> Content) {
    stack = .stack(.horizontal, content(), alignment: alignment.share, spacing: spacing)
  }

  /// The row.
  public var body: some View { stack }
}

/// Views on top of one another, the first at the back.
public struct ZStack<Content: View>: View {
  private let alignment: Alignment
  private let content: Content

  /// Lines the views up within the largest of them.
  public init(alignment: Alignment = .center, @ViewBuilder content: () -> Content) {
    self.alignment = alignment
    self.content = content()
  }

  /// The layers.
  public var body: some View {
    Primitive { environment throws(ReliefError) in
      ZStackNode(try content._resolve(in: environment.along(nil)).list, alignment: alignment)
    }
  }
}

/// Empty space, which takes what is left over in a stack.
public struct Spacer: View {
  private let minLength: Double?

  /// Without a `minLength`, a spacer is at least 8 points long.
  public init(minLength: Double? = nil) {
    self.minLength = minLength
  }

  /// The space.
  public var body: some View {
    Primitive { SpacerNode(axis: $0.axis, minimum: minLength?.asLength ?? StackNode.defaultSpacing) }
  }
}

extension Primitive {
  fileprivate static func stack(_ axis: Axis, _ content: some View, alignment: Double, spacing: Double?) -> Primitive {
    Primitive { environment throws(ReliefError) in
      StackNode(axis, try content._resolve(in: environment.along(axis)).list, alignment: alignment, spacing: spacing)
    }
  }
}
