/// The way that a divider fades.
public enum ShadowDirection: Sendable {
  /// Gray at the bottom, fading towards the top.
  case upward
  /// Gray at the top, fading towards the bottom.
  case downward
}

/// A gradient divider, 12 points high and as wide as it may be. It ignores inherited fills and shadows.
public struct ShadowComponent: View {
  private let direction: ShadowDirection
  private let height: Double

  /// Creates a divider.
  public init(direction: ShadowDirection, height: Double = 12) {
    self.direction = direction
    self.height = height
  }

  /// The gradient.
  public var body: some View {
    let gray: UnitPoint = direction == .downward ? .top : .bottom
    let white: UnitPoint = direction == .downward ? .bottom : .top
    let gradient = LinearGradient(colors: [.gray.opacity(0.5), .white.opacity(0.5)], startPoint: gray, endPoint: white)
    gradient.frame(height: height)
  }
}

/// The edges of a section that have a divider.
public enum ShadowPosition: Sendable {
  /// An upward divider above the content.
  case top
  /// A downward divider below the content.
  case bottom
  /// Both.
  case all
}

/// A section: content in a column, parted from its neighbours by gradient dividers.
public struct ShadowContainerView<Content: View>: View {
  private let column: VStack<AnyView>

  /// Creates a section. `alignment` and `spacing` are those of its column, which includes the dividers.
  public init(
    shadowPosition: ShadowPosition = .all, alignment: HorizontalAlignment = .center, spacing: Double? = nil,
    @ViewBuilder content: () -> Content
  ) {
    column = VStack(alignment: alignment, spacing: spacing) {
      if shadowPosition != .bottom { ShadowComponent(direction: .upward) }
      content()
      if shadowPosition != .top { ShadowComponent(direction: .downward) }
    }
  }

  /// The column.
  public var body: some View { column }
}
