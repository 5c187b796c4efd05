import ReliefGraphics
import ReliefRaster
import ReliefSystem

/// A frame's solids as triangles, at a size in millimetres.
package struct Model {
  /// What it is wanted for.
  package enum Use: Sendable {
    case printing
    /// It is parted by colour too.
    case printingInColor
    /// Its pieces may float, as they do on screen.
    case viewing
  }

  /// How far an outline's chords may stray from its pixels' edge, in millimetres.
  private static let tolerance: Double = 0.006

  let plan: Plan
  let field: HeightField
  let facets: Facets
  let tiers: [Tier]
  let inks: [RGBA]
  /// The heights of the lowest point of its top, and of its underside.
  let lowest: Float
  let floor: Float
  /// Millimetres to a pixel.
  let pitch: Double
  /// Its corner that is lowest, nearest and leftmost.
  private let origin: Vector
  /// In millimetres.
  package let size: SIMD3<Double>

  /// - Parameters:
  ///   - list: At the rest pose.
  ///   - width: The longer side, in millimetres.
  ///   - use: What it is wanted for.
  ///   - advance: Told the share that is done. It may throw to stop the work.
  package init(
    of list: DisplayList, width: Double, for use: Use, advance: (Double) throws(ReliefError) -> Void = { _ in }
  ) throws(ReliefError) {
    plan = try Plan(list, width: width, for: use)
    let (region, outlines) = (plan.region, plan.outlines)
    field = plan.field
    try advance(0.3)
    var regions = Regions(size: region.size)
    for outline in outlines { regions.divide(by: outline, in: region) }
    inks = use == .printingInColor ? regions.divide(byColorsOf: field.picture) : []
    for outline in outlines {
      try advance(0.5)
      if let crease = outline.crease(of: plan.stack, zoom: plan.zoom) { regions.divide(by: crease, in: region) }
    }
    let terrain = Terrain(regions, bevels: field.heights.bitmap)
    facets = Facets(terrain, tolerance: (Self.tolerance * plan.span / width).clamped(to: 0.1...0.25))
    tiers = regions.tiers
    try advance(0.8)

    let (low, high) = facets.bounds
    guard low.x < high.x else { throw .noSolid }
    (pitch, lowest) = (width / (high - low).flat.max(), Float(low.z))
    floor = Float(plan.floor(below: low.z, width: width, for: use))
    origin = Vector(low.x, high.y, Double(floor))
    size = (high - Vector(low.flat, origin.z)) * pitch
  }

  /// With y and z up, and none of them negative.
  func millimetres(_ point: Vector) -> SIMD3<Float> {
    SIMD3<Float>(Vector(point.x - origin.x, origin.y - point.y, point.z - origin.z) * pitch)
  }
}

extension Plan {
  /// With pixels of 0.03 mm, as far as memory allows.
  init(_ list: DisplayList, width: Double, for use: Model.Use) throws(ReliefError) {
    try self.init(list)
    span = use == .viewing ? 2_000 : (width / 0.03).clamped(to: 500...4_000)
    try checkWork()
    addPlate(color: list.background, joining: use != .viewing)
  }

  /// The height of the underside, in pixels. It is the page's unless that would leave too little to print.
  func floor(below lowest: Double, width: Double, for use: Model.Use) -> Double {
    let least = isSlab ? max(width / 30, 1) : use == .viewing ? width / 1_000 : 1
    return min(lowest - least * span / width, 0)
  }
}

extension HeightField {
  /// Its colours, made opaque. Those at the end of a row run on, so that no edge is blended with black.
  var picture: Picture {
    var (last, opaque) = (UInt32(0), UInt32.max)
    return Picture(width: region.width, height: region.height) { pixels in
      for y in 0..<region.height {
        for x in 0..<region.width {
          let color = color(x, y)
          if color != last && color.alpha > 8 {
            let levels = color.channels &* 255 / Int32(color.alpha)
            (last, opaque) = (color, UInt32(channels: pointwiseMin(levels, SIMD4(repeating: 255))))
          }
          pixels[y * region.width + x] = opaque
        }
      }
    }
  }
}
