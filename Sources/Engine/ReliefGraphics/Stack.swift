/// A shape with depth: all that the renderer and the web runtime are told of it.
package struct Solid: Hashable, Sendable {
  /// The name of the scene's node that it comes from.
  package var id: String?
  /// Its outline, paint and shadows.
  package var layer: Layer
  package var depth: Depth
  /// The solids of its stack that it stands on or is cut into, from the page up.
  package fileprivate(set) var supports: [Int] = []
  /// How far above the page that puts it.
  package fileprivate(set) var base: Double = 0

  package init(_ layer: Layer, depth: Depth = Depth(), id: String? = nil) {
    self.layer = layer
    self.depth = depth
    self.id = id
  }

  /// A solid of no height is printed on its support, like a very thin raised one.
  package var isRaised: Bool { depth.height >= 0 }
  /// The level at which its fill shows.
  package var face: Double { base + depth.height }
  package var top: Double { max(base, face) }
  package var bottom: Double { min(base, face) }
  /// Where its own space begins in its stack's.
  package var origin: Point { layer.projection.matrix.project(.zero) }
  package var box: Rect { layer.shape.bounds.moved(by: origin) }

  package func projected(by projection: Projection) -> Solid {
    var solid = self
    solid.layer.projection = projection.after(layer.projection)
    return solid
  }
}

/// Solids that share a space and a light, so that they shade and hide one another.
package struct Stack: Hashable, Sendable {
  /// How many others can shade one solid, which is what a browser has textures for.
  package static let mostNeighbors: Int = 6

  /// Their layers' projections only move them within the stack.
  package var solids: [Solid]
  /// From the stack's space to the picture.
  package var projection: Projection

  package init(_ solid: Solid, projection: Projection = .identity) {
    solids = [solid]
    self.projection = projection
  }

  /// Puts a solid on the last one whose box holds its own, or else on the page.
  package mutating func append(_ new: Solid) {
    var solid = new
    let box = solid.box
    // Layout rounds each box to whole pixels.
    if let support = solids.lastIndex(where: { $0.box.expanded(by: 1).intersection(box) == box }) {
      solid.supports = solids[support].supports + [support]
      solid.base = solids[support].face
    }
    solids.append(solid)
    // The first solid with depth brings the light.
    let lit = solids.first { $0.depth.height != 0 }?.depth ?? solid.depth
    for index in solids.indices {
      (solids[index].depth.light, solids[index].depth.softness) = (lit.light, lit.softness)
    }
  }

  /// The others that rise above some of a solid: the cuts that it is in, and what stands near it or on it.
  package func neighbors(of index: Int) -> [Int] {
    let (solid, box) = (solids[index], solids[index].box)
    let near = solids.indices.lazy.filter { other in
      let rise = solids[other].top - solid.bottom
      guard other != index, rise > 0, solids[other].depth.height != 0 else { return false }
      guard solids[other].isRaised != solid.supports.contains(other) else { return false }
      return !solids[other].box.expanded(by: 4 * rise).intersection(box).isEmpty
    }
    return Array(near.prefix(Self.mostNeighbors))
  }

  /// Those that shade the page together, in batches. A lone solid shades it as it is painted.
  package var pageShaders: [[Int]] {
    let standing = solids.count == 1 ? [] : solids.indices.filter { solids[$0].depth.height > 0 && solids[$0].top > 0 }
    return stride(from: 0, to: standing.count, by: Self.mostNeighbors).map {
      Array(standing[$0...].prefix(Self.mostNeighbors))
    }
  }
}
