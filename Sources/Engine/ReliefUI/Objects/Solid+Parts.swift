import ReliefGraphics
import ReliefParts

extension Solid {
  /// The heights of the levels of a cut, as shares of its own: a mark comes back up nearly to the page, where it is lit.
  private static let cutLevels: [Double] = [1, -0.85, 0.35, -0.35]
  private static let raisedLevels: [Double] = [1, 0.6, 0.4, 0.3]

  /// Artwork whose edges are those of its colours, as solids that stand on one another. Nil for any other.
  var parts: [Solid]? {
    guard depth.edges == .colors, depth.height != 0, layer.shape.artwork != nil,
      case .figure(let reference, let scale) = layer.shape,
      let shaping = Shaping.of([Solid(Layer(.figure(reference, scale: .one), paint: .original)).source(at: .zero)])
    else { return nil }

    func solid(_ figure: FigureReference, height: Double, bevel: Double, isInked: Bool = true) -> Solid {
      var part = self
      part.layer = Layer(
        .figure(figure, scale: scale / shaping.zoom), paint: isInked ? layer.paint : .color(.clear),
        projection: layer.projection)
      (part.depth.height, part.depth.bevel) = (height, bevel)
      if isInked { part.artwork = [Layer(layer.shape, paint: layer.paint, effects: layer.effects)] }
      return part
    }

    var solids: [Solid] = []
    let pixels = scale.min() / shaping.zoom
    if !isRaised && depth.profile == .flat && depth.bevel >= -depth.height / 2 && layer.paint != .original {
      // A V cannot be cut inside another.
      let marks = shaping.figure(.marks, grow: 0, seam: 0.005 * shaping.length)
      solids = [solid(marks, height: depth.height, bevel: depth.bevel)]
    } else {
      for (level, share) in zip(1..., isRaised ? Self.raisedLevels : Self.cutLevels) {
        guard let stroke = shaping.stroke(where: { $0.level == level }).map({ $0 * pixels }) else { break }
        let (whole, height) = (shaping.figure(fromLevel: level, hasSeams: false), share * depth.height)
        guard isRaised else {
          solids.append(solid(whole, height: height, bevel: min(depth.bevel, stroke / 4)))
          continue
        }
        // Neighbours share one wall, and each has its own bevel above it.
        let fitted = level == 1 ? height : min(height, 0.5 * stroke)
        let rise = min(depth.bevel * share, fitted)
        var top = solid(shaping.figure(fromLevel: level, hasSeams: true), height: rise, bevel: depth.bevel, isInked: false)
        if depth.profile == .round {
          (top.depth.profile, top.depth.bevel) = (.dome, max((0.6 * depth.bevel * stroke).squareRoot(), rise))
        }
        solids += [solid(whole, height: fitted - rise, bevel: 0), top]
      }
    }
    if !solids.isEmpty { solids[0].layer.effects = layer.effects }
    return solids.isEmpty ? nil : solids
  }
}
