import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// The shape that one solid adds to a height field. Lengths are texels.
struct Carving {
  let coverage: Mask
  /// Positive inside.
  let distances: Grid
  /// Read only if `isDome`. An optional would be retained for each texel, by all threads at once.
  private let dome: Grid
  private let isDome: Bool
  private let isCut: Bool
  private let isRound: Bool
  private let bevel: Float
  /// The heights of the bevel and of the upright wall.
  private let rise: Float
  private let wall: Float
  /// How far inside the outline the wall begins, and how wide a band has its normal. It climbs well within that
  /// band, so what a turn stretches is all one colour, and the band's edges stay antialiased.
  private let brink: Float
  private let band: Float
  /// Where in the band it climbs.
  private let middle: Float

  init(_ solid: Solid, zoom: Double, region: PixelRect, keepingColors: Bool, threads: Int) {
    let (shape, depth) = (solid.layer.shape, solid.depth.scaled(by: zoom))
    coverage = shape.stencil(zoom: zoom, region: region, keepingColors: keepingColors).coverage
    let signed = SignedDistances(of: coverage, smoothing: shape.smoothing(zoom: zoom), threads: threads)
    distances = Grid(region.size, threads: threads) { y, row in
      signed.read(row: y, into: row)
      for x in 0..<region.width { row[x] = max(row[x], -1e4) }
    }
    let height = Float(abs(depth.height).clamped(to: 0...1e5))
    (isCut, isRound) = (depth.height < 0, depth.profile == .round)
    bevel = Float(depth.bevel.clamped(to: 1e-3...1e5))
    rise = min(bevel, height)
    wall = height - rise
    isDome = depth.profile == .dome && rise > 0.01
    dome = isDome ? distances.inflated(threads: threads) : distances
    brink = isCut && !isDome ? bevel : 0
    band = min(Baking.wallBand * wall, Baking.widestWallBand)
    middle = band * (0.5 - Baking.wallLead * min(brink / 2, 1))
  }

  /// The way into the shape. It is shorter than 1 on a crease.
  @inline(__always)
  func inward(_ x: Int, _ y: Int) -> SIMD2<Float> {
    let row = distances[y] + x
    let (above, below) = (row - distances.width, row + distances.width)
    let (falling, rising) = (below[1] - above[-1], above[1] - below[-1])
    return SIMD2(falling + rising + 2 * (row[1] - row[-1]), falling - rising + 2 * (below[0] - above[0])) * (1 / 8)
  }

  /// What a texel gains in height, and its lean as `FieldMaps` has it, as if all of it were inside the outline.
  @inline(__always)
  func surface(_ x: Int, _ y: Int) -> (height: Float, lean: SIMD2<Float>) {
    let distance = distances[y][x]
    let sign: Float = isCut ? -1 : 1
    if !isDome && distance > bevel + band + 1 { return (sign * (rise + wall), .zero) }
    let inward = inward(x, y)
    var (height, lean) = (Float(0), SIMD2<Float>.zero)
    if isDome {
      (height, lean) = inflation(x, y, distance: distance, inward: inward)
    } else {
      // The mean slope over the texel's part of the bevel, for as much of the texel as that is.
      let (from, to) = (min(max(distance - 0.5, 0), bevel * 0.99), min(max(distance + 0.5, 0.01), bevel))
      let slope = (profile(to) - profile(from)) / max(to - from, 1e-6)
      let share = min(max((bevel - max(distance - 0.5, 0)) / min(max(distance + 0.5, 0.01), 1), 0), 1)
      (height, lean) = (profile(distance), inward * (share * slope / (1 + (1 + slope * slope).squareRoot())))
    }
    let along = distance - brink
    height += wall * min(max((along - middle) / max(0.4 * band, 1) + 0.5, 0), 1)
    let (from, to) = (max(along - 0.5, -brink), max(along + 0.5, 0.01 - brink))
    let upright = min(max((min(to, band) - max(from, 0)) / (to - from), 0), 1)
    return (
      sign * height, -sign * (upright > 0 ? lean.mixed(with: inward / max(inward.length, 0.7), by: upright) : lean)
    )
  }

  @inline(__always)
  private func profile(_ distance: Float) -> Float {
    let share = min(max(distance / bevel, 0), 1)
    guard isRound else { return rise * share }
    return rise * (isCut ? 1 - (1 - share * share).squareRoot() : (share * (2 - share)).squareRoot())
  }

  /// The root of u, levelled off so that it never passes the bevel's height.
  @inline(__always)
  private func inflation(_ x: Int, _ y: Int, distance: Float, inward: SIMD2<Float>) -> (
    height: Float, lean: SIMD2<Float>
  ) {
    let (row, stride) = (dome[y] + x, dome.width)
    var (u, gradient) = (row[0], SIMD2(row[1] - row[-1], row[stride] - row[-stride]) / 2)
    if distance < 2.5 {
      // Beside the outline u grows evenly with the distance, and its own differences would reach outside.
      let near = distances[y] + x
      var sums = SIMD2<Float>(0, 1e-3)
      for step in [-stride, -1, 0, 1, stride] { sums += SIMD2(row[step], max(near[step], 0)) }
      let (growth, share) = (sums.x / sums.y, min(2.5 - distance, 1))
      u += (growth * max(distance, 0.3) - u) * share
      gradient = gradient.mixed(with: inward * growth, by: share)
    }
    let level = 1 / (bevel * bevel + u)
    let slope = gradient * (0.5 * rise * bevel * bevel * level * (level / max(u, 1e-3)).squareRoot())
    return (rise * (row[0] * level).squareRoot(), slope / (1 + (1 + (slope * slope).sum()).squareRoot()))
  }
}
