import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

extension SceneDocument {
  /// The content laid out at one pixel to a point, in the middle of a picture with room to spare.
  private struct TrialLayout {
    let solids: [Solid]
    let frame: Size
    let centre: Point

    var layers: [Layer] { solids.map(\.layer) }
  }

  /// Sets the size so that nothing is clipped at any pose up to ±1.
  ///
  /// A lone text, symbol or framed node gets the least size that does. Other content depends on the size for its
  /// layout, so it only ever gets more room, and a scene that reflows is left alone.
  package mutating func refit() throws(ReliefError) {
    if content.isRigid {
      size = Size(try neededSize().needed)
      return
    }
    // More room may wrap the text differently, which then needs another look.
    for _ in 0..<4 {
      guard let room = size?.diagonal else { return }
      let (needed, frame) = try neededSize()
      let grown = pointwiseMax(room, needed).replacing(with: room, where: (frame - room) * (frame - room) .< 1e-9)
      guard grown != room else { return }
      size = Size(grown)
    }
  }

  /// Measures the first few things that the scene draws.
  func inkSummary() throws(ReliefError) -> InkSummary {
    let layout = try trialLayout(at: .rest)
    // The first of a lone node's solids holds the rest.
    let layers = layout.layers.prefix(content.depth == nil ? InkMetrics.mostLayers : 1)
    let metrics = layers.compactMap { InkMetrics(of: $0.shape) }
    var summary = InkSummary(of: metrics)
    if layers.count == 1, let box = metrics.first?.box, !box.isEmpty {
      let shift = content.offset.value(at: .rest) + layout.centre - layout.frame.diagonal / 2
      let ink = Rect(around: box.corners.map(layout.layers[0].projection.matrix.project)).moved(by: -shift)
      summary.margins = Rect(min: ink.min.rounded(.down), max: (layout.frame.diagonal - ink.max).rounded(.down))
    }
    return summary
  }

  private func trialLayout(at pose: Pose) throws(ReliefError) -> TrialLayout {
    let side = 8 * Limits.pictureSide
    let pixels = PixelSize(width: side, height: side)
    let room = content.isRigid ? Size(pixels.diagonal) : size ?? Page.defaultSize
    let view = view(of: content(on: background)).region(0).frame(width: room.width, height: room.height)
    let composition = try Page(size: Size(pixels.diagonal)) { view }.compose(pose: pose, pixels: pixels)
    return TrialLayout(
      solids: composition.list.items.flatMap(\.boundedSolids), frame: composition.regions.first?.frame.size ?? .zero,
      centre: pixels.diagonal / 2)
  }

  private func neededSize() throws(ReliefError) -> (needed: Point, frame: Point) {
    let layers = try trialLayout(at: .rest).layers
    // Each pose costs a layout, so a crowded scene is tried at fewer.
    let steps = layers.count > 256 ? 1 : layers.count > 16 ? 2 : 8
    let tilts = content.followsTilt ? (0...steps).map { 2 * Double($0) / Double(steps) - 1 } : [0]
    var reach = Point.zero
    var frame = Point.zero
    var strips: [Silhouette: [Rect]] = [:]
    for layer in layers.prefix(InkMetrics.mostLayers) {
      // Ink that is too fine to be measured goes by its bounds.
      if let found = InkMetrics(of: layer.shape)?.strips, !found.isEmpty { strips[layer.shape] = found }
    }
    for roll in tilts {
      for pitch in tilts {
        let layout = try trialLayout(at: Pose(roll: roll, pitch: pitch))
        frame = layout.frame.diagonal
        let viewport = Rect(min: layout.centre, max: layout.centre).expanded(by: Double(Limits.pictureSide))
        for solid in layout.solids {
          for ink in strips[solid.layer.shape] ?? [solid.layer.shape.bounds] where !ink.isEmpty {
            for step in solid.corners(of: ink, in: viewport).map({ $0 - layout.centre }) {
              reach = pointwiseMax(reach, pointwiseMax(step, -step))
            }
          }
        }
      }
    }
    // The margin covers the poses between those tried, and frames that round differently at another scale. Where an
    // object is its own page, more of that shows.
    let margin =
      content(on: background).object?.fillsPage == true ? 0.2 * (reach.x * reach.y).squareRoot() : 0.05 * reach.min()
    // In steps of about one percent, so that two saves of one logo mostly get the same canvas.
    let step = max(reach.max().binade / 64, 1)
    var needed = 2 * step * ((reach * 1.01 + margin + 2) / step).rounded(.up)
    // A text would wrap in less room than its box, however narrow its ink.
    if case .text = content.kind, content.width == nil { needed.x = max(needed.x, 2 * (frame.x / 2 + 1).rounded(.up)) }
    return (pointwiseMin(needed, Point(repeating: Limits.magnitude)), frame)
  }
}

extension DisplayList.Item {
  /// Without one that fills the page, from whose face the rest are then measured.
  fileprivate var boundedSolids: [Solid] {
    guard case .stack(let stack) = self, stack.isBaked else { return solids }
    return stack.solids.dropFirst(stack.fillsPage ? 1 : 0).map {
      var solid = (stack.fillsPage ? Solid($0.layer, depth: $0.depth) : $0).projected(by: stack.projection)
      // A height field's penumbra reaches farther from it than that of a lone solid.
      solid.depth.softness *= 1.4
      return solid
    }
  }
}

extension Solid {
  /// Points of the picture whose hull holds some of the layer's ink, and what its effects add to that.
  fileprivate func corners(of ink: Rect, in viewport: Rect) -> [Point] {
    reach(of: ink).flatMap { layer.projection.visiblePart(of: $0, in: viewport) }.map(layer.projection.matrix.project)
      .filter { $0.x.isFinite && $0.y.isFinite }
  }
}
