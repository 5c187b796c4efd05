/// A frame as plain values, in pixels: what layout makes and the renderer draws.
package struct DisplayList: Equatable, Sendable {
  package enum Item: Hashable, Sendable {
    case layer(Layer)
    case stack(Stack)
    /// The items up to the matching `endGroup` are drawn together, and the result is then faded.
    case beginGroup
    case endGroup(opacity: Double)
    /// Ends a group too, and combines it with what lies behind it in the group around it.
    case endBlend(BlendMode)
    /// The items up to the matching `endMask` erase all that they leave uncovered in the group around them.
    case beginMask
    case endMask
    case blurred(BlurredGroup)

    /// 1 if it opens a group, and −1 if it closes one.
    package var nesting: Int {
      switch self {
      case .beginGroup, .beginMask: 1
      case .endGroup, .endBlend, .endMask: -1
      case .layer, .stack, .blurred: 0
      }
    }

    package var projection: Projection? {
      switch self {
      case .layer(let layer): layer.projection
      case .stack(let stack): stack.projection
      case .blurred(let group): group.projection
      case .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: nil
      }
    }

    package func reprojected(_ change: (Projection) -> Projection) -> Item {
      switch self {
      case .layer(var layer):
        layer.projection = change(layer.projection)
        return .layer(layer)
      case .stack(var stack):
        stack.projection = change(stack.projection)
        return .stack(stack)
      case .blurred(var group):
        group.projection = change(group.projection)
        return .blurred(group)
      case .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: return self
      }
    }

    /// The shapes that it paints, with the whole of their projections. A flat one is a solid of no height.
    package var solids: [Solid] {
      switch self {
      case .layer(let layer): [Solid(layer)]
      case .stack(let stack): stack.solids.map { $0.projected(by: stack.projection) }
      case .blurred, .beginGroup, .endGroup, .endBlend, .beginMask, .endMask: []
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
  package var solids: [Solid] { items.flatMap(\.solids) }
  package var layers: [Layer] { solids.map(\.layer) }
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
}
