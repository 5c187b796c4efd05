import Foundation
import ReliefGraphics
import ReliefUI

/// A colour in UIKit's spelling, for `Color(.systemGray6)` and `#colorLiteral`.
public struct UIColor: Hashable, Sendable, _ExpressibleByColorLiteral {
  fileprivate let color: Color

  /// The same colour.
  public init(_ color: Color) {
    self.color = color
  }

  /// A colour from parts in sRGB between 0 and 1.
  public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
    color = Color(red: red, green: green, blue: blue, opacity: alpha)
  }

  /// A gray, from 0 for black to 1 for white.
  public init(white: CGFloat, alpha: CGFloat) {
    color = Color(white: white, opacity: alpha)
  }

  /// A colour from parts between 0 and 1.
  public init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
    color = Color(hue: hue, saturation: saturation, brightness: brightness, opacity: alpha)
  }

  /// What `#colorLiteral` calls.
  public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
    self.init(red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
  }

  /// Gives the parts in sRGB. It always succeeds.
  @discardableResult
  public func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?, blue: UnsafeMutablePointer<CGFloat>?,
    alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    red?.pointee = color.rgba.red
    green?.pointee = color.rgba.green
    blue?.pointee = color.rgba.blue
    alpha?.pointee = color.rgba.alpha
    return true
  }

  /// Gives the parts that `init(hue:saturation:brightness:alpha:)` takes. It always succeeds.
  @discardableResult
  public func getHue(
    _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
    brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool {
    let parts = HSV(color.rgba.rgb)
    hue?.pointee = parts.hue
    saturation?.pointee = parts.saturation
    brightness?.pointee = parts.value
    alpha?.pointee = color.rgba.alpha
    return true
  }

  /// This colour with another opacity.
  public func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
    UIColor(Color(RGBA(color.rgba.rgb, alpha: alpha)))
  }
}

/// The type that the compiler gives to `#colorLiteral`.
public typealias _ColorLiteralType = UIColor

extension Color {
  /// The same colour.
  @_disfavoredOverload
  public init(_ color: UIColor) {
    self = color.color
  }

  /// The same colour.
  public init(uiColor: UIColor) {
    self = uiColor.color
  }
}
