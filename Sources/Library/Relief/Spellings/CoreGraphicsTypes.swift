import Foundation
import ReliefUI

// Lengths are `Double`, to which Swift converts a `CGFloat`, but not one inside an optional or a tuple.

extension View {
  /// Moves the view by any fraction of a point.
  public func offset(_ offset: CGSize) -> some View {
    self.offset(x: offset.width, y: offset.height)
  }

  /// Takes the space that it is offered, and puts the view's centre at a point of it.
  public func position(_ point: CGPoint) -> some View {
    position(x: point.x, y: point.y)
  }

  /// Stretches the view about a point of it.
  public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
  }

  /// Keeps the view in the proportions of `size`.
  public func aspectRatio(_ size: CGSize, contentMode: ContentMode) -> some View {
    aspectRatio(Double(size.width / size.height), contentMode: contentMode)
  }

  /// Keeps the view's width at `ratio` times its height, or else in its own ideal proportion.
  @_disfavoredOverload
  public func aspectRatio(_ ratio: CGFloat?, contentMode: ContentMode) -> some View {
    aspectRatio(ratio?.native, contentMode: contentMode)
  }

  /// Places the view in a frame of a fixed size. A length that is nil is the view's own.
  @_disfavoredOverload
  public func frame(width: CGFloat? = nil, height: CGFloat? = nil, alignment: Alignment = .center) -> some View {
    frame(width: width?.native, height: height?.native, alignment: alignment)
  }

  /// Places the view in a frame that takes the space it is offered, within limits. Offered none, it takes the ideal.
  @_disfavoredOverload
  public func frame(
    minWidth: CGFloat? = nil, idealWidth: CGFloat? = nil, maxWidth: CGFloat? = nil, minHeight: CGFloat? = nil,
    idealHeight: CGFloat? = nil, maxHeight: CGFloat? = nil, alignment: Alignment = .center
  ) -> some View {
    frame(
      minWidth: minWidth?.native, maxWidth: maxWidth?.native, minHeight: minHeight?.native,
      maxHeight: maxHeight?.native, alignment: alignment
    )
    .idealSize(width: idealWidth?.native, height: idealHeight?.native)
  }

  /// Adds a margin to some sides: 16 points if the length is nil.
  @_disfavoredOverload
  public func padding(_ edges: Edge.Set, _ length: CGFloat?) -> some View {
    padding(edges, length?.native)
  }

  /// Adds the same margin to every side, for a length such as `.gap` from an extension of `CGFloat`.
  @_disfavoredOverload
  public func padding(_ length: CGFloat) -> some View {
    padding(length.native)
  }

  /// Turns the view in perspective, and flattens the result.
  @_disfavoredOverload
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: Double = 0,
    perspective: Double = 1
  ) -> some View {
    let axis = (x: axis.x.native, y: axis.y.native, z: axis.z.native)
    return rotation3DEffect(angle, axis: axis, anchor: anchor, anchorZ: anchorZ, perspective: perspective)
  }
}

extension VStack {
  /// A column whose views are `spacing` apart.
  @_disfavoredOverload
  public init(alignment: HorizontalAlignment = .center, spacing: CGFloat?, @ViewBuilder content: () -> Content) {
    self.init(alignment: alignment, spacing: spacing?.native, content: content)
  }
}

extension HStack {
  /// A row whose views are `spacing` apart.
  @_disfavoredOverload
  public init(alignment: VerticalAlignment = .center, spacing: CGFloat?, @ViewBuilder content: () -> Content) {
    self.init(alignment: alignment, spacing: spacing?.native, content: content)
  }
}

extension Spacer {
  /// A spacer that is at least `minLength` long.
  @_disfavoredOverload
  public init(minLength: CGFloat?) {
    self.init(minLength: minLength?.native)
  }
}

extension DefaultStringInterpolation {
  /// Writes a number as `printf` would, as in `Text("\(roll, specifier: "%.2f")")`.
  public mutating func appendInterpolation(_ value: some CVarArg, specifier: String) {
    appendLiteral(String(format: specifier, value))
  }
}
