import ReliefUI

/// The parts of a phone's screen that content keeps clear of. A window has none.
public enum SafeAreaRegions: Sendable {
  /// The bars, the keyboard, or both.
  case container, keyboard, all
}

// Modifiers for things that a window without controls does not have. Each leaves the picture as SwiftUI would.
extension View {
  /// Does nothing, since a window has no unsafe area.
  public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> Self { self }

  /// Does nothing, since a window has no unsafe area.
  public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> Self { self }

  /// Does nothing, since only a view with a gesture takes the mouse.
  public func allowsHitTesting(_ enabled: Bool) -> Self { self }

  /// Does nothing, since a view with a gesture takes the mouse in all of its frame.
  public func contentShape(_ shape: some Shape) -> Self { self }

  /// Does nothing, since a window offers nothing to screen readers.
  public func accessibilityHidden(_ hidden: Bool) -> Self { self }

  /// Does nothing, since a window offers nothing to screen readers.
  public func accessibilityLabel(_ label: String) -> Self { self }

  /// Does nothing, and so differs from SwiftUI where the text does not fit.
  @available(*, deprecated, message: "Relief never cuts text short, so this has no effect.")
  public func lineLimit(_ lines: Int?) -> Self { self }

  /// Does nothing, and so differs from SwiftUI where the text does not fit.
  @available(*, deprecated, message: "Relief wraps text and never shrinks it, so this has no effect.")
  public func minimumScaleFactor(_ factor: Double) -> Self { self }
}
