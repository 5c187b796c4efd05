import ReliefGraphics

/// Where views of different widths line up.
public struct HorizontalAlignment: Hashable, Sendable {
  let share: Double

  /// At the left.
  public static let leading: HorizontalAlignment = HorizontalAlignment(share: 0)
  /// In the middle.
  public static let center: HorizontalAlignment = HorizontalAlignment(share: 0.5)
  /// At the right.
  public static let trailing: HorizontalAlignment = HorizontalAlignment(share: 1)
}

/// Where the lines of a text line up.
public typealias TextAlignment = HorizontalAlignment

/// Where views of different heights line up.
public struct VerticalAlignment: Hashable, Sendable {
  let share: Double

  /// At the top.
  public static let top: VerticalAlignment = VerticalAlignment(share: 0)
  /// In the middle.
  public static let center: VerticalAlignment = VerticalAlignment(share: 0.5)
  /// At the bottom.
  public static let bottom: VerticalAlignment = VerticalAlignment(share: 1)
}

/// Where a view sits in a larger frame.
public struct Alignment: Hashable, Sendable {
  let shares: Point

  /// Combines the two directions.
  public init(horizontal: HorizontalAlignment, vertical: VerticalAlignment) {
    shares = Point(horizontal.share, vertical.share)
  }

  /// The top left corner.
  public static let topLeading: Alignment = Alignment(horizontal: .leading, vertical: .top)
  /// The middle of the top edge.
  public static let top: Alignment = Alignment(horizontal: .center, vertical: .top)
  /// The top right corner.
  public static let topTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .top)
  /// The middle of the left edge.
  public static let leading: Alignment = Alignment(horizontal: .leading, vertical: .center)
  /// The centre.
  public static let center: Alignment = Alignment(horizontal: .center, vertical: .center)
  /// The middle of the right edge.
  public static let trailing: Alignment = Alignment(horizontal: .trailing, vertical: .center)
  /// The bottom left corner.
  public static let bottomLeading: Alignment = Alignment(horizontal: .leading, vertical: .bottom)
  /// The middle of the bottom edge.
  public static let bottom: Alignment = Alignment(horizontal: .center, vertical: .bottom)
  /// The bottom right corner.
  public static let bottomTrailing: Alignment = Alignment(horizontal: .trailing, vertical: .bottom)
}
