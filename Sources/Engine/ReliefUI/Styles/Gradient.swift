import ReliefGraphics

/// The colours of a gradient, which are mixed in Oklab. As a style, they run from top to bottom.
public struct Gradient: Hashable, ShapeStyle {
  /// A colour, and where it lies.
  public struct Stop: Hashable, Sendable {
    /// The colour.
    public var color: Color
    /// From 0 at the gradient's start to 1 at its end.
    public var location: Double

    /// Creates a stop. Two at one location make a sharp edge.
    public init(color: Color, location: Double) {
      self.color = color
      self.location = location
    }
  }

  /// The colours and their places.
  public var stops: [Stop]

  /// Spaces `colors` evenly from the start to the end.
  public init(colors: [Color]) {
    stops = colors.enumerated().map { Stop(color: $1, location: Double($0) / Double(max(colors.count - 1, 1))) }
  }

  /// Puts each colour at its own place.
  public init(stops: [Stop]) {
    self.stops = stops
  }

  /// The style as Relief draws it.
  public var _style: _Style { style(.linear(start: .zero, end: Point(0, 1))) }

  func style(_ geometry: GradientGeometry) -> _Style {
    let stops = stops.map { Ramp.Stop($0.color.rgba, at: $0.location) }.sorted { $0.location < $1.location }
    return _Style(paint: .gradient(.stops(stops), geometry))
  }
}
