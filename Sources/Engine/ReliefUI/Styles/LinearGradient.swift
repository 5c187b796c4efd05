import ReliefGraphics

/// Colours that change along a line. As a view, it fills the space that it is offered.
public struct LinearGradient: ShapeStyle, View {
  /// The style as Relief draws it.
  public let _style: _Style

  /// Lays `gradient` between two points of the shape's box.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    _style = gradient.style(.linear(start: startPoint.point, end: endPoint.point))
  }

  /// Spaces `colors` evenly between two points of the shape's box.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(colors: colors), startPoint: startPoint, endPoint: endPoint)
  }

  /// Lays `stops` between two points of the shape's box.
  public init(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(gradient: Gradient(stops: stops), startPoint: startPoint, endPoint: endPoint)
  }

  /// A rectangle of this gradient.
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == LinearGradient {
  /// Lays `gradient` between two points of the shape's box.
  public static func linearGradient(_ gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(gradient: gradient, startPoint: startPoint, endPoint: endPoint)
  }

  /// Spaces `colors` evenly between two points of the shape's box.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(colors: colors, startPoint: startPoint, endPoint: endPoint)
  }

  /// Lays `stops` between two points of the shape's box.
  public static func linearGradient(stops: [Gradient.Stop], startPoint: UnitPoint, endPoint: UnitPoint) -> Self {
    Self(stops: stops, startPoint: startPoint, endPoint: endPoint)
  }
}
