import ReliefGraphics
import ReliefParts

extension Solid {
  /// As shares of a cut's depth. A mark is left standing nearly as high as the page, where it is lit, and what lies on a
  /// mark is cut into that.
  private static let markDepth: Double = 0.14
  private static let detailDepth: Double = 0.36
  /// Darkens a tile that would otherwise have the colour of its marks.
  private static let patina: RGBA = RGBA(red: 0.1, green: 0.04, blue: 0, alpha: 0.66)
  /// The heights of the levels of a raised shape, each over the one before.
  private static let raisedLevels: [Double] = [1, 0.6, 0.4, 0.3]

  /// Artwork whose edges are those of its colours, as solids that stand on one another. Nil for any other.
  func parts(editedBy edits: [(point: Point, edit: Parts.Edit)]) -> [Solid]? {
    let isEdited = edits.contains { layer.shape.bounds.contains($0.point) }
    guard depth.height != 0, isEdited || depth.edges == .colors && layer.shape.artwork != nil,
      let (unedited, scale) = layer.shaping
    else { return nil }
    guard let shaping = unedited.editing(edits.map { ($0.point / scale, $0.edit) }) else { return [] }
    let artwork = shaping.patching([Layer(layer.shape, paint: layer.paint, effects: layer.effects)], scale: scale)

    func solid(_ figure: FigureReference, height: Double, bevel: Double, isInked: Bool = true) -> Solid {
      var part = self
      part.layer = Layer(
        .figure(figure, scale: scale), paint: isInked ? layer.paint : .color(.clear),
        projection: layer.projection)
      (part.depth.height, part.depth.bevel) = (height, bevel)
      if isInked { part.artwork = artwork }
      return part
    }

    var solids: [Solid] = []
    let pixels = scale.min()
    if !isRaised && depth.profile == .flat && depth.bevel >= -depth.height / 2 && layer.paint != .original {
      // A V cannot be cut inside another.
      let marks = shaping.figure(.marks, grow: 0.005 * shaping.length, seam: 0.007 * shaping.length)
      let share = min(shaping.widestBevel * pixels / depth.bevel, 1)
      solids = [solid(marks, height: share * depth.height, bevel: share * depth.bevel)]
    } else if !isRaised {
      // Where marks are most of it, as inside a drawn line, they are the floor.
      let areas = shaping.parts.parts.reduce(Point.zero) { $0 + $1.area * Point($1.level > 1 ? 1 : 0, 1) }
      let shallow = areas.x == 0 ? 1 : areas.x > 0.7 * areas.y ? 0.7 : Self.markDepth
      solids = [solid(shaping.figure(levels: 1...99), height: shallow * depth.height, bevel: depth.bevel)]
      for (level, share) in zip(1..., [1 - shallow, 0, Self.detailDepth]) where share > 0 {
        guard let stroke = shaping.stroke(where: { $0.level == level }).map({ $0 * pixels }) else { continue }
        let height = max(share * depth.height, -stroke)
        solids.append(solid(shaping.figure(levels: level...level), height: height, bevel: min(depth.bevel, stroke / 8)))
      }
    } else {
      for (level, share) in zip(1..., Self.raisedLevels) {
        guard let stroke = shaping.stroke(where: { $0.level == level }).map({ $0 * pixels }) else { break }
        // Neighbours share one wall, and each has its own bevel above it.
        let height = level == 1 ? depth.height : min(share * depth.height, 0.3 * stroke)
        let rise = min(depth.bevel * share, height)
        var top = solid(
          shaping.figure(levels: level...99, hasSeams: true), height: rise, bevel: depth.bevel, isInked: false)
        if depth.profile == .round {
          (top.depth.profile, top.depth.bevel) = (.dome, max((0.6 * depth.bevel * stroke).squareRoot(), rise))
        }
        solids += [solid(shaping.figure(levels: level...99), height: height - rise, bevel: 0)] + (rise > 0 ? [top] : [])
      }
      if layer.paint != .original, let ground = shaping.ground {
        solids.append(solid(ground, height: 0, bevel: 0, isInked: false))
        solids[solids.count - 1].layer.paint = .color(Self.patina)
      }
    }
    if !solids.isEmpty { solids[0].layer.effects = layer.effects }
    return solids.isEmpty ? nil : solids
  }
}
