import ReliefGraphics
import ReliefParts

extension Solid {
  /// The depths of the levels of a cut, as shares of its own. A mark is left standing nearly as high as the page, where
  /// it is lit, and what lies on a mark is cut into that.
  private static let cutLevels: [Double] = [1, 0.14, 0.5]
  /// The heights of the levels of a raised shape, each over the one before.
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
    } else if !isRaised {
      let hasMarks = shaping.stroke { $0.level > 1 } != nil
      let shallow = hasMarks ? Self.cutLevels[1] : 1
      solids = [solid(shaping.figure(levels: 1...99), height: shallow * depth.height, bevel: depth.bevel)]
      for (level, share) in zip(1..., Self.cutLevels) where share > shallow {
        guard let stroke = shaping.stroke(where: { $0.level == level }).map({ $0 * pixels }) else { continue }
        let height = max((share - shallow) * depth.height, -stroke)
        solids.append(solid(shaping.figure(levels: level...level), height: height, bevel: min(depth.bevel, stroke / 8)))
      }
    } else {
      for (level, share) in zip(1..., Self.raisedLevels) {
        guard let stroke = shaping.stroke(where: { $0.level == level }).map({ $0 * pixels }) else { break }
        // Neighbours share one wall, and each has its own bevel above it.
        let height = level == 1 ? depth.height : min(share * depth.height, 0.5 * stroke)
        let rise = min(depth.bevel * share, height)
        var top = solid(shaping.figure(levels: level...99, hasSeams: true), height: rise, bevel: depth.bevel, isInked: false)
        if depth.profile == .round {
          (top.depth.profile, top.depth.bevel) = (.dome, max((0.6 * depth.bevel * stroke).squareRoot(), rise))
        }
        solids += [solid(shaping.figure(levels: level...99), height: height - rise, bevel: 0), top]
      }
    }
    if !solids.isEmpty { solids[0].layer.effects = layer.effects }
    return solids.isEmpty ? nil : solids
  }
}
