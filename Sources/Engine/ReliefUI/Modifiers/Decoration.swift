import ReliefGraphics
import ReliefSystem

extension View {
  /// Puts views behind this one, offering them its size.
  public func background(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    decorated(with: content(), alignment: alignment, isBehind: true)
  }

  /// Fills the view's frame behind it.
  public func background(_ style: some ShapeStyle) -> some View {
    background(style, in: Rectangle())
  }

  /// Fills a shape of the view's size behind it.
  public func background(_ style: some ShapeStyle, in shape: some _Shape) -> some View {
    background { shape.fill(style) }
  }

  /// Puts views in front of this one, offering them its size.
  public func overlay(alignment: Alignment = .center, @ViewBuilder content: () -> some View) -> some View {
    decorated(with: content(), alignment: alignment, isBehind: false)
  }

  /// Fills the view's frame in front of it.
  @_disfavoredOverload
  public func overlay(_ style: some ShapeStyle) -> some View {
    overlay(style, in: Rectangle())
  }

  /// Fills a shape of the view's size in front of it.
  public func overlay(_ style: some ShapeStyle, in shape: some _Shape) -> some View {
    overlay { shape.fill(style) }
  }

  /// Puts a view behind this one, offering it this one's size.
  @_disfavoredOverload
  public func background(_ background: some View, alignment: Alignment = .center) -> some View {
    decorated(with: background, alignment: alignment, isBehind: true)
  }

  /// Puts a view in front of this one, offering it this one's size.
  public func overlay(_ overlay: some View, alignment: Alignment = .center) -> some View {
    decorated(with: overlay, alignment: alignment, isBehind: false)
  }

  private func decorated(with decoration: some View, alignment: Alignment, isBehind: Bool) -> some View {
    Wrapped(content: self) { node, environment throws(ReliefError) in
      let layers = ZStackNode(try decoration._resolve(in: environment.along(nil)).list, alignment: alignment)
      return EffectNode(node) { frame, canvas, draw in
        if !isBehind { draw(&canvas) }
        layers.draw(in: frame, alignment: alignment, for: Proposal(frame.size), on: &canvas)
        if isBehind { draw(&canvas) }
      }
    }
  }
}
