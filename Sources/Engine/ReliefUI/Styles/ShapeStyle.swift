import ReliefGraphics

/// What a shape, text or symbol is filled with, and the shadows that it casts.
public protocol ShapeStyle: Sendable {
  /// The style as Relief draws it. Do not implement or read it.
  var _style: _Style { get }
}

/// A paint whose gradient is in unit points, and effects in points.
public struct _Style: Sendable {
  var paint: Paint
  var effects: [Effect] = []
  var depth: Depth?
  /// If it builds on the foreground style, the opacity that it gives that. Its own paint is then unused.
  var foregroundOpacity: Double?

  func resolved(in foreground: _Style) -> _Style {
    guard let foregroundOpacity else { return self }
    var style = foreground.faded(by: foregroundOpacity)
    style.effects += effects
    if let depth, depth.height != 0 { style.depth = depth }
    return style
  }

  func faded(by opacity: Double) -> _Style {
    _Style(
      paint: paint.faded(by: opacity), effects: effects.map { $0.faded(by: opacity) }, depth: depth,
      foregroundOpacity: foregroundOpacity.map { $0 * opacity })
  }
}

extension ShapeStyle {
  /// This style with one more shadow. Each shadow is cast by the shape, and later ones lie on top.
  public func shadow(_ shadow: ShadowStyle) -> AnyShapeStyle {
    var style = _style
    style.effects.append(shadow.effect)
    return AnyShapeStyle(_style: style)
  }

  /// This style with the opacity of its colours and its shadows multiplied.
  @_disfavoredOverload
  public func opacity(_ opacity: Double) -> AnyShapeStyle {
    AnyShapeStyle(_style: _style.faded(by: opacity))
  }
}

/// Any style, with its type hidden.
public struct AnyShapeStyle: ShapeStyle {
  /// The style as Relief draws it.
  public let _style: _Style
}

extension AnyShapeStyle {
  /// Hides the type of `style`.
  public init(_ style: some ShapeStyle) {
    _style = style._style
  }
}

extension ShapeStyle where Self == AnyShapeStyle {
  /// An image's own colours. Anything else is black.
  public static var original: AnyShapeStyle { AnyShapeStyle(_style: _Style(paint: .original)) }
  /// The style that is inherited.
  public static var foreground: AnyShapeStyle { AnyShapeStyle(_style: _Style(paint: .original, foregroundOpacity: 1)) }

  /// The foreground style with one more shadow.
  ///
  ///     Circle().fill(.shadow(.inner(radius: 4, y: 2))).foregroundStyle(.orange)
  public static func shadow(_ shadow: ShadowStyle) -> AnyShapeStyle {
    foreground.shadow(shadow)
  }
}

/// A shadow to add to a style. Its blur is a Gaussian whose deviation is the radius.
public struct ShadowStyle: Equatable, Sendable {
  let effect: Effect

  /// A shadow inside the shape, which makes it look cut into the page.
  public static func inner(color: Color = .black.opacity(0.55), radius: Double, x: Double = 0, y: Double = 0)
    -> ShadowStyle
  {
    ShadowStyle(effect: .innerShadow(Shadow(color: color.rgba, radius: radius.asLength, offset: Point(x, y))))
  }

  /// A shadow beneath the shape, which makes it look raised.
  public static func drop(color: Color = .black.opacity(0.33), radius: Double, x: Double = 0, y: Double = 0)
    -> ShadowStyle
  {
    ShadowStyle(effect: .dropShadow(Shadow(color: color.rgba, radius: radius.asLength, offset: Point(x, y))))
  }
}
