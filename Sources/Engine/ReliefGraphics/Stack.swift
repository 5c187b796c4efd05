/// A shape with depth: all that the renderer, the web runtime and a mesh are told of it.
package struct Solid: Hashable, Sendable {
  /// The name of the scene's node that it comes from.
  package var id: String?
  /// Its outline, paint and shadows.
  package var layer: Layer
  package var depth: Depth
  /// The flat layers, in its own space, that it was shaped from. If there are any, it takes its colours from them.
  package var artwork: [Layer] = []
  /// The face of the last solid before it whose box holds its own.
  package fileprivate(set) var base: Double = 0

  package init(_ layer: Layer, depth: Depth = Depth(), id: String? = nil) {
    self.layer = layer
    self.depth = depth
    self.id = id
  }

  /// A solid of no height is printed on what is beneath, like a very thin raised one.
  package var isRaised: Bool { depth.height >= 0 }
  /// The level at which its fill shows.
  package var face: Double { base + depth.height }
  package var top: Double { max(base, face) }
  /// Where its own space begins in its stack's.
  package var origin: Point { layer.projection.matrix.project(.zero) }
  package var box: Rect { layer.shape.bounds.moved(by: origin) }

  package func projected(by projection: Projection) -> Solid {
    var solid = self
    solid.layer.projection = projection.after(layer.projection)
    return solid
  }
}

/// Solids that share a space and a light. Each stands on, or is cut into, those before it, so their heights add up.
package struct Stack: Hashable, Sendable {
  /// Their layers' projections only move them within the stack.
  package var solids: [Solid]
  /// Whether the first solid runs on without end, in place of the page. Its outline is then only a slab to print.
  package var fillsPage: Bool = false
  /// From the stack's space to the picture.
  package var projection: Projection

  package init(_ solid: Solid, projection: Projection = .identity) {
    solids = [solid]
    self.projection = projection
  }

  /// Whether it is drawn from a height field. Rays are cast at the outline of a lone, plain solid, which is exact.
  package var isBaked: Bool {
    let depth = solids[0].depth
    return solids.count > 1 || !solids[0].artwork.isEmpty || depth.profile == .dome || depth.substance != nil
      || depth.finish.clarity > 0 || depth.finish.iridescence > 0
  }

  package mutating func append(_ new: Solid) {
    var solid = new
    let box = solid.box
    // Layout rounds each box to whole pixels.
    solid.base = solids.last { $0.box.expanded(by: 1).intersection(box) == box }?.face ?? 0
    solids.append(solid)
    // The first solid with depth brings the light.
    let lit = solids.first { $0.depth.height != 0 }?.depth ?? solid.depth
    for index in solids.indices {
      (solids[index].depth.light, solids[index].depth.softness) = (lit.light, lit.softness)
    }
  }
}
