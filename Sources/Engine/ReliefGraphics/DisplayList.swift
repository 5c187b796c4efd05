/// A frame as plain values, in pixels: what layout makes and the renderer draws.
package struct DisplayList: Equatable, Sendable {
  package enum Item: Hashable, Sendable {
    case layer(Layer)
    /// The items up to the matching `endGroup` are drawn together, and the result is then faded.
    case beginGroup
    case endGroup(opacity: Double)
    /// Ends a group too, and combines it with what lies behind it in the group around it.
    case endBlend(BlendMode)
    /// The items up to the matching `endMask` erase all that they leave uncovered in the group around them.
    case beginMask
    case endMask
    case blurred(BlurredGroup)

    package var projection: Projection? {
      switch self {
      case .layer(let layer): layer.projection
      case .blurred(let group): group.projection
      case .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: nil
      }
    }

    package func reprojected(_ change: (Projection) -> Projection) -> Item {
      switch self {
      case .layer(var layer):
        layer.projection = change(layer.projection)
        return .layer(layer)
      case .blurred(var group):
        group.projection = change(group.projection)
        return .blurred(group)
      case .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: return self
      }
    }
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

  /// Without those inside blurred groups.
  package var layers: [Layer] { items.compactMap { if case .layer(let layer) = $0 { layer } else { nil } } }
}

/// One painted shape. Its own space is in pixels, from the top left corner of its box.
package struct Layer: Hashable, Sendable {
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
