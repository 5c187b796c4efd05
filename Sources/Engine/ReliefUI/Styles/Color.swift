import ReliefGraphics

/// A colour in sRGB. As a view, it fills the space that it is offered.
public struct Color: Hashable, ShapeStyle, View {
  package let rgba: RGBA

  /// The top of `gradient` in levels, for the few colours where SwiftUI's has been measured.
  private static let measuredTops: [SIMD3<Double>: SIMD3<Double>] = [
    blue.rgba.rgb: [47.5, 158, 277], red.rgba.rgb: [278, 102, 92], green.rgba.rgb: [98, 221.5, 128.5],
    orange.rgba.rgb: [268, 179.5, 54],
  ]

  /// A colour from parts between 0 and 1.
  public init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
    rgba = RGBA(red: red, green: green, blue: blue, alpha: opacity)
  }

  /// A gray, from 0 for black to 1 for white.
  public init(white: Double, opacity: Double = 1) {
    self.init(red: white, green: white, blue: white, opacity: opacity)
  }

  package init(_ rgba: RGBA) {
    self.rgba = rgba
  }

  /// A colour from levels between 0 and 255.
  package init(levels: SIMD3<Double>) {
    rgba = RGBA(levels / 255)
  }

  /// This colour with its opacity multiplied.
  public func opacity(_ opacity: Double) -> Color {
    Color(rgba.faded(by: opacity))
  }

  /// A gentle gradient from a lighter top to this colour, which it reaches at 70% of the height.
  public var gradient: AnyShapeStyle {
    let top = Self.measuredTops[rgba.rgb].map { $0 / 255 } ?? rgba.rgb * 0.88 + 50.0 / 255
    return AnyShapeStyle(
      _style: _Style(paint: .gradient(.sheen(top: top, base: rgba), .linear(start: .zero, end: [0, 0.7]))))
  }

  /// The style as Relief draws it.
  public var _style: _Style { _Style(paint: .color(rgba)) }

  /// A rectangle of this colour.
  public var body: some View { Rectangle().fill(self) }
}
