import ReliefGraphics

/// Evenly spaced colours, for a gradient.
public struct Gradient: Hashable, Sendable {
  let colors: [Color]

  /// Creates a gradient's colours, from its start to its end.
  public init(colors: [Color]) {
    self.colors = colors
  }
}

/// Colours that change along a line, mixed in Oklab. As a view, it fills the space that it is offered.
public struct LinearGradient: ShapeStyle, View {
  /// The style as Relief draws it.
  public let _style: _Style

  /// Spaces `colors` evenly between two points of the shape's box.
  public init(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) {
    _style = _Style(paint: .gradient(.stops(colors.map { $0.rgba }), start: startPoint.point, end: endPoint.point))
  }

  /// Lays `gradient` between two points of the shape's box.
  public init(gradient: Gradient, startPoint: UnitPoint, endPoint: UnitPoint) {
    self.init(colors: gradient.colors, startPoint: startPoint, endPoint: endPoint)
  }

  /// A rectangle of this gradient.
  public var body: some View { Rectangle().fill(self) }
}

extension ShapeStyle where Self == LinearGradient {
  /// Spaces `colors` evenly between two points of the shape's box.
  public static func linearGradient(colors: [Color], startPoint: UnitPoint, endPoint: UnitPoint) -> LinearGradient {
    LinearGradient(colors: colors, startPoint: startPoint, endPoint: endPoint)
  }
}
