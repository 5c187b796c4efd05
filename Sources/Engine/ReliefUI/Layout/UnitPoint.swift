import ReliefGraphics

/// A place in a view, from (0, 0) at its top left corner to (1, 1) at its bottom right.
public struct UnitPoint: Hashable, Sendable {
  /// The share of the width.
  public var x: Double
  /// The share of the height.
  public var y: Double

  /// Creates a point, which may lie outside the view.
  public init(x: Double, y: Double) {
    self.x = x
    self.y = y
  }

  var point: Point { Point(x, y) }

  func place(in box: Rect) -> Point {
    box.min + point * box.size.diagonal
  }

  /// The same as `topLeading`.
  public static let zero: UnitPoint = topLeading
  /// The top left corner.
  public static let topLeading: UnitPoint = UnitPoint(x: 0, y: 0)
  /// The middle of the top edge.
  public static let top: UnitPoint = UnitPoint(x: 0.5, y: 0)
  /// The top right corner.
  public static let topTrailing: UnitPoint = UnitPoint(x: 1, y: 0)
  /// The middle of the left edge.
  public static let leading: UnitPoint = UnitPoint(x: 0, y: 0.5)
  /// The centre.
  public static let center: UnitPoint = UnitPoint(x: 0.5, y: 0.5)
  /// The middle of the right edge.
  public static let trailing: UnitPoint = UnitPoint(x: 1, y: 0.5)
  /// The bottom left corner.
  public static let bottomLeading: UnitPoint = UnitPoint(x: 0, y: 1)
  /// The middle of the bottom edge.
  public static let bottom: UnitPoint = UnitPoint(x: 0.5, y: 1)
  /// The bottom right corner.
  public static let bottomTrailing: UnitPoint = UnitPoint(x: 1, y: 1)
}
