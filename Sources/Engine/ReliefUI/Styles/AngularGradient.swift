import ReliefGraphics

/// Colours that change around a point, clockwise from its right. As a view, it fills the space that it is offered.
public struct AngularGradient: ShapeStyle, View {
  /// The style as Relief draws it.
  public let _style: _Style

  /// Lays `gradient` between two angles.
  public init(gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    let end = endAngle == startAngle ? startAngle.radians + 2 * .pi : endAngle.radians
    _style = gradient.style(.angular(center: center.point, start: startAngle.radians, end: end))
  }

  /// Spaces `colors` evenly between two angles.
  public init(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.init(gradient: Gradient(colors: colors), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Lays `stops` between two angles.
  public init(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle) {
    self.init(gradient: Gradient(stops: stops), center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Lays `gradient` round a whole turn.
  public init(gradient: Gradient, center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: gradient, center: center, startAngle: angle, endAngle: angle)
  }

  /// Spaces `colors` evenly round a whole turn.
  public init(colors: [Color], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(colors: colors), center: center, angle: angle)
  }

  /// Lays `stops` round a whole turn.
  public init(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) {
    self.init(gradient: Gradient(stops: stops), center: center, angle: angle)
  }

  /// A rectangle of this gradient.
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == AngularGradient {
  /// Lays `gradient` between two angles.
  public static func angularGradient(_ gradient: Gradient, center: UnitPoint, startAngle: Angle, endAngle: Angle)
    -> Self
  {
    Self(gradient: gradient, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Spaces `colors` evenly between two angles.
  public static func angularGradient(colors: [Color], center: UnitPoint, startAngle: Angle, endAngle: Angle) -> Self {
    Self(colors: colors, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Lays `stops` between two angles.
  public static func angularGradient(stops: [Gradient.Stop], center: UnitPoint, startAngle: Angle, endAngle: Angle)
    -> Self
  {
    Self(stops: stops, center: center, startAngle: startAngle, endAngle: endAngle)
  }

  /// Lays `gradient` round a whole turn.
  public static func conicGradient(_ gradient: Gradient, center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(gradient: gradient, center: center, angle: angle)
  }

  /// Spaces `colors` evenly round a whole turn.
  public static func conicGradient(colors: [Color], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(colors: colors, center: center, angle: angle)
  }

  /// Lays `stops` round a whole turn.
  public static func conicGradient(stops: [Gradient.Stop], center: UnitPoint, angle: Angle = .zero) -> Self {
    Self(stops: stops, center: center, angle: angle)
  }
}
