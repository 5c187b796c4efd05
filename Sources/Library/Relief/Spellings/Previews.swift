import ReliefUI

/// A preview for Xcode. Relief has no canvas, but `previews` can be shown in a `Window` or an `ImageRenderer`.
@preconcurrency @MainActor
public protocol PreviewProvider {
  /// The type of the views, which is usually left to `some View`.
  associatedtype Previews: View

  /// The views.
  @ViewBuilder static var previews: Previews { get }
}

/// A preview for Xcode, which is type-checked and then left out of the program.
@freestanding(declaration)
public macro Preview(
  _ name: String? = nil, traits: PreviewLayout..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "ReliefMacros", type: "Nothing")

/// The size of a preview in Xcode.
public enum PreviewLayout: Sendable {
  /// That of a device.
  case device
  /// The view's own.
  case sizeThatFits, sizeThatFitsLayout
  /// So many points.
  case fixed(width: Double, height: Double), fixedLayout(width: Double, height: Double)
}

extension View {
  /// Does nothing outside Xcode.
  public func previewLayout(_ layout: PreviewLayout) -> Self { self }

  /// Does nothing outside Xcode.
  public func previewDisplayName(_ name: String?) -> Self { self }

  /// Does nothing outside Xcode.
  public func previewDevice(_ name: String?) -> Self { self }
}
