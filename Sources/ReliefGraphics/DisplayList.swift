/// A frame as plain values, in pixels: what layout makes and the renderer draws.
package struct DisplayList: Equatable, Sendable {
  package enum Item: Equatable, Sendable {
    case layer(Layer)
    /// The items up to the matching `endGroup` are drawn together, and the result is then faded.
    case beginGroup
    case endGroup(opacity: Double)
  }

  package var size: PixelSize
  package var background: RGBA
  /// From back to front.
  package var items: [Item]

  package init(size: PixelSize, background: RGBA, items: [Item] = []) {
    self.size = size
    self.background = background
    self.items = items
  }
}

/// One painted shape. Its own space is in pixels, from the top left corner of its box.
package struct Layer: Equatable, Sendable {
  package var shape: Silhouette
  package var paint: Paint
  package var effects: [Effect]
  /// From the layer's own space to the picture.
  package var projection: Projection

  package init(_ shape: Silhouette, paint: Paint, effects: [Effect] = [], projection: Projection = .identity) {
    self.shape = shape
    self.paint = paint
    self.effects = effects
    self.projection = projection
  }

  /// Nil if the layer is flat.
  package var depth: Depth? {
    for case .depth(let depth) in effects where depth.height != 0 { return depth }
    return nil
  }
}
