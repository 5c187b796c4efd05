import ReliefGraphics
import ReliefSystem

/// What to know before printing a frame's solids. It takes much less work than their model.
package struct PrintCheck: Sendable {
  /// In millimetres.
  package static let nozzle: Double = 0.4

  /// In millimetres.
  package let size: SIMD3<Double>
  /// Around the strokes, and the walls between cuts, that are narrower than the nozzle. It is in the frame's pixels.
  package let thin: Path

  /// - Parameters:
  ///   - list: At the rest pose.
  ///   - width: The longer side, in millimetres.
  package init(of list: DisplayList, width: Double) throws(ReliefError) {
    var plan = try Plan(list, width: width, for: .printing)
    plan.span = min(7 * width / Self.nozzle, 2_400)
    let (region, pitch, heights) = (plan.region, width / plan.span, plan.heights)
    var marks = Mask(size: region.size, filledWith: 0)
    var (lowest, highest) = (Float.infinity, -Float.infinity)
    for outline in plan.outlines {
      outline.forEachPixel(in: region) { x, y, covered in
        if covered == 255 { (lowest, highest) = (min(lowest, heights[x, y]), max(highest, heights[x, y])) }
      }
      let height = plan.stack.solids[outline.solid].depth.height
      for side: Double in height > 0 ? [1] : height < 0 ? [1, -1] : [] {
        // What the nozzle covers while it keeps to one side. It is let off a corner, which prints well enough.
        var missed = outline.inset(by: side * Self.nozzle / pitch / 2).inset(by: -side * Self.nozzle / pitch)
        missed.coverage = outline.coverage.combined(with: missed.coverage) {
          (side > 0 ? $0 >= 64 && $1 == 0 : $0 < 192 && $1 == 255) ? 255 : 0
        }
        missed.forEachPixel(in: region) { marks[$0, $1] = $2 }
      }
    }
    guard lowest <= highest else { throw .noSolid }
    let floor = plan.floor(below: Double(lowest), width: width, for: .printing)
    size = SIMD3(plan.box.size.diagonal * plan.zoom, Double(highest) - floor) * pitch

    let placing = plan.projection.matrix * Matrix(scale: 1 / plan.zoom, translation: (region.origin + 0.5) / plan.zoom)
    let loops = Outline(coverage: marks, region: region).borders.map { $0.points.map(placing.project) }
    thin = Path(loops.flatMap { [.move(to: $0[0])] + $0.dropFirst().map { .line(to: $0) } }, fillRule: .evenOdd)
  }
}
