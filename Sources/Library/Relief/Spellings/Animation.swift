// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

import ReliefUI

/// An animation in SwiftUI's spelling. Relief applies every change at once, so they are all the same.
public struct Animation: Equatable, Sendable {
  public static let `default`: Animation = Animation()
  public static let linear: Animation = .default
  public static let easeIn: Animation = .default
  public static let easeOut: Animation = .default
  public static let easeInOut: Animation = .default
  public static let spring: Animation = .default
  public static let interactiveSpring: Animation = .default
  public static let smooth: Animation = .default
  public static let snappy: Animation = .default
  public static let bouncy: Animation = .default

  public static func linear(duration: Double) -> Animation { .default }
  public static func easeIn(duration: Double) -> Animation { .default }
  public static func easeOut(duration: Double) -> Animation { .default }
  public static func easeInOut(duration: Double) -> Animation { .default }
  public static func smooth(duration: Double = 0, extraBounce: Double = 0) -> Animation { .default }
  public static func snappy(duration: Double = 0, extraBounce: Double = 0) -> Animation { .default }
  public static func bouncy(duration: Double = 0, extraBounce: Double = 0) -> Animation { .default }

  public static func spring(
    response: Double = 0, dampingFraction: Double = 0, duration: Double = 0, bounce: Double = 0,
    blendDuration: Double = 0
  ) -> Animation { .default }

  public static func interactiveSpring(response: Double = 0, dampingFraction: Double = 0, blendDuration: Double = 0)
    -> Animation
  { .default }

  public static func interpolatingSpring(
    mass: Double = 1, stiffness: Double, damping: Double, initialVelocity: Double = 0
  ) -> Animation { .default }

  public static func timingCurve(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double, duration: Double = 0)
    -> Animation
  { .default }

  public func delay(_ delay: Double) -> Animation { self }
  public func speed(_ speed: Double) -> Animation { self }
  public func repeatCount(_ count: Int, autoreverses: Bool = true) -> Animation { self }
  public func repeatForever(autoreverses: Bool = true) -> Animation { self }
}

/// Runs `body`, whose changes are applied at once.
public func withAnimation<Result>(_ animation: Animation? = .default, _ body: () throws -> Result) rethrows -> Result {
  try body()
}

extension View {
  /// Does nothing: changes are applied at once.
  public func animation(_ animation: Animation?) -> Self { self }

  /// Does nothing: changes are applied at once.
  public func animation(_ animation: Animation?, value: some Equatable) -> Self { self }
}
