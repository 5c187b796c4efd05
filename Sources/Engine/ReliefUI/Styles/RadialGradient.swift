import ReliefGraphics

/// Colours that change with the distance from a point. As a view, it fills the space that it is offered.
public struct RadialGradient: ShapeStyle, View {
  /// The style as Relief draws it.
  public let _style: _Style

  /// Lays `gradient` between two radii, in points.
  public init(gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double) {
    _style = gradient.style(.radial(center: center.point, start: startRadius, end: endRadius))
  }

  /// Spaces `colors` evenly between two radii, in points.
  public init(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) {
    self.init(gradient: Gradient(colors: colors), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Lays `stops` between two radii, in points.
  public init(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double) {
    self.init(gradient: Gradient(stops: stops), center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// A rectangle of this gradient.
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == RadialGradient {
  /// Lays `gradient` between two radii, in points.
  public static func radialGradient(_ gradient: Gradient, center: UnitPoint, startRadius: Double, endRadius: Double)
    -> Self
  {
    Self(gradient: gradient, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Spaces `colors` evenly between two radii, in points.
  public static func radialGradient(colors: [Color], center: UnitPoint, startRadius: Double, endRadius: Double) -> Self
  {
    Self(colors: colors, center: center, startRadius: startRadius, endRadius: endRadius)
  }

  /// Lays `stops` between two radii, in points.
  public static func radialGradient(stops: [Gradient.Stop], center: UnitPoint, startRadius: Double, endRadius: Double)
    -> Self
  {
    Self(stops: stops, center: center, startRadius: startRadius, endRadius: endRadius)
  }
}
