/// An angle.
public struct Angle: AdditiveArithmetic, Comparable, Hashable, Sendable {
  /// The angle in radians.
  public let radians: Double

  /// The angle in degrees.
  public var degrees: Double { radians * (180 / .pi) }

  /// No turn at all.
  public static let zero: Angle = Angle(radians: 0)

  /// Creates an angle from radians.
  public init(radians: Double) {
    self.radians = radians
  }

  /// Creates an angle from degrees.
  public init(degrees: Double) {
    radians = degrees * (.pi / 180)
  }

  /// An angle in radians.
  public static func radians(_ radians: Double) -> Angle {
    Angle(radians: radians)
  }

  /// An angle in degrees.
  public static func degrees(_ degrees: Double) -> Angle {
    Angle(degrees: degrees)
  }

  /// The sum.
  public static func + (a: Angle, b: Angle) -> Angle { Angle(radians: a.radians + b.radians) }

  /// The difference.
  public static func - (a: Angle, b: Angle) -> Angle { Angle(radians: a.radians - b.radians) }

  /// The opposite turn.
  public static prefix func - (angle: Angle) -> Angle { Angle(radians: -angle.radians) }

  /// Whether the first is the smaller.
  public static func < (a: Angle, b: Angle) -> Bool { a.radians < b.radians }
}
