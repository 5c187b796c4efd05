import ReliefSystem

extension DisplayList {
  /// What it costs to plan a shape or an effect at all, in pixels.
  private static let overhead: Double = 8_192
  /// A mask of up to this many pixels is drawn whole, however little of it shows.
  private static let wholeMask: Double = 0x1p22

  /// Refuses a frame that would take minutes to draw. Its geometry alone decides that, so the answer is the same on
  /// every machine, and comes before any drawing.
  package func checkWork() throws(ReliefError) {
    let limit = max(Limits.framePixels, 200 * Double(size.area))
    let largest = max(Double(size.area), Self.wholeMask) + Self.overhead
    func most(for solid: Solid) -> Double {
      solid.passes * (Self.overhead + solid.layer.shape.quickArea.clamped(to: largest / 16...largest))
    }
    // This bound settles it for nearly every frame, at a small part of the cost of the sum below.
    let bound = items.reduce(0) { sum, item in
      if case .layer(let layer) = item { sum + most(for: Solid(layer)) } else { item.solids.map(most).reduce(sum, +) }
    }
    guard bound > limit else { return }

    var shapes: Set<Silhouette> = []
    var work = 0.0
    for solid in items.lazy.flatMap(\.solids) {
      let layer = solid.layer
      let bounds = layer.shape.bounds
      let corners = layer.projection.visiblePart(of: bounds, in: size.rect)
      guard !corners.isEmpty else { continue }
      let shown = Rect(around: corners.map(layer.projection.matrix.project)).area
      // A shape that comes again has its masks already, and needs only painting.
      let masks = shapes.insert(layer.shape).inserted ? min(bounds.area, largest) : 0
      work += solid.passes * (Self.overhead + max(masks, shown.clamped(to: 0...largest) / 16))
    }
    guard work > limit else { return }
    throw ReliefError(
      "a frame has \((work / 1e9).fixed(1)) billion pixels of shapes and effects, over the limit of "
        + "\((limit / 1e9).fixed(1)) billion", fix: "Use fewer or smaller shapes, or fewer shadows on each.")
  }
}

extension Silhouette {
  /// No less than the area of its bounds, which for a path are slow to find.
  fileprivate var quickArea: Double {
    if case .path = self { .infinity } else { bounds.area }
  }
}

extension Solid {
  /// Depth needs a distance field and its own shadows, and counts as eight.
  fileprivate var passes: Double { Double(1 + layer.effects.count + (depth.height == 0 ? 0 : 8)) }
}
