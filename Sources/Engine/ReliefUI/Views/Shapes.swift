import ReliefGraphics

/// The part of `Shape` that does without Foundation. Conform to `Shape` instead.
public protocol _Shape: View, Sendable {
  /// Whether it takes the largest square that it is offered, as a circle does.
  var _isSquare: Bool { get }
}

extension _Shape {
  /// A shape takes all that it is offered.
  public var _isSquare: Bool { false }

  package func fill(_ style: some ShapeStyle) -> some View {
    foregroundStyle(style)
  }
}

/// A shape whose outline Relief knows by itself.
public protocol _BuiltInShape: _Shape {
  /// The outline.
  var _outline: _Outline { get }
}

/// How corners are rounded.
public enum RoundedCornerStyle: Sendable {
  /// In quarter circles.
  case circular
  /// Easing into the sides, as Apple's icons do.
  case continuous
}

/// A rectangle.
public struct Rectangle: _BuiltInShape {
  /// Creates the shape.
  public init() {}

  /// The outline as Relief draws it.
  public var _outline: _Outline { _Outline(.rectangle) }
  /// The outline.
  public var body: some View { _outline }
}

/// A rectangle with round corners.
public struct RoundedRectangle: _BuiltInShape {
  /// The outline as Relief draws it.
  public let _outline: _Outline

  /// With circular corners. The radius is reduced to half of the shorter side if it is larger.
  public init(cornerRadius: Double) {
    self.init(cornerRadius: cornerRadius, style: .circular)
  }

  /// With corners in `style`.
  public init(cornerRadius: Double, style: RoundedCornerStyle) {
    self.init(radii: Point(repeating: cornerRadius), style: style)
  }

  package init(radii: Point, style: RoundedCornerStyle) {
    _outline = _Outline(.rounded(radii: Point(radii.x.asLength, radii.y.asLength), style))
  }

  /// The outline.
  public var body: some View { _outline }
}

/// A rectangle with a radius for each corner.
public struct UnevenRoundedRectangle: _BuiltInShape {
  /// The outline as Relief draws it.
  public let _outline: _Outline

  /// Each radius is reduced to half of the shorter side if it is larger.
  public init(
    topLeadingRadius: Double = 0, bottomLeadingRadius: Double = 0, bottomTrailingRadius: Double = 0,
    topTrailingRadius: Double = 0, style: RoundedCornerStyle = .circular
  ) {
    let radii = [topLeadingRadius, topTrailingRadius, bottomTrailingRadius, bottomLeadingRadius]
    _outline = _Outline(.uneven(radii: radii.map(\.asLength), style))
  }

  /// The outline.
  public var body: some View { _outline }
}

/// A rectangle whose shorter sides are half circles.
public struct Capsule: _BuiltInShape {
  /// The outline as Relief draws it.
  public let _outline: _Outline

  /// Creates the shape.
  public init() {
    self.init(style: .circular)
  }

  /// With its ends in `style`.
  public init(style: RoundedCornerStyle) {
    _outline = RoundedRectangle(cornerRadius: .infinity, style: style)._outline
  }

  /// The outline.
  public var body: some View { _outline }
}

/// An ellipse that touches each side of its frame.
public struct Ellipse: _BuiltInShape {
  /// Creates the shape.
  public init() {}

  /// The outline as Relief draws it.
  public var _outline: _Outline { _Outline(.ellipse) }
  /// The outline.
  public var body: some View { _outline }
}

/// The largest circle that fits.
public struct Circle: _BuiltInShape {
  /// Creates the shape.
  public init() {}

  /// The outline as Relief draws it.
  public var _outline: _Outline { _Outline(.circle) }
  /// It is as wide as it is high.
  public var _isSquare: Bool { true }
  /// The outline.
  public var body: some View { Ellipse().aspectRatio(1, contentMode: .fit) }
}
