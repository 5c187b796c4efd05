import ReliefGraphics
import ReliefRaster

/// A line that a solid draws on a plan, as the pixels within it.
struct Outline {
  var coverage: Mask
  /// Of the stack's space.
  let region: PixelRect
  var solid: Int = 0
  /// The height of the upright wall along it, in pixels. It is negative in a cut.
  var wall: Float = 0

  @inline(__always)
  func forEachPixel(in area: PixelRect, _ visit: (_ x: Int, _ y: Int, _ covered: UInt8) -> Void) {
    let (left, top) = (region.x - area.x, region.y - area.y)
    for y in (0..<region.height).clamped(to: -top..<area.height - top) {
      for x in (0..<region.width).clamped(to: -left..<area.width - left) where coverage[x, y] > 0 {
        visit(left + x, top + y, coverage[x, y])
      }
    }
  }

  /// The same line as loops of points, in its region's pixels.
  var borders: [Border] {
    var regions = Regions(size: region.size)
    regions.divide(by: self, in: region)
    regions.partCrossroads()
    return regions.borders
  }

  /// The line that is so many pixels further in.
  func inset(by distance: Double, smoothing: Float = 0) -> Outline {
    let distances = SignedDistances(of: coverage, smoothing: smoothing)
    var (inner, row) = (self, [Float](repeating: 0, count: region.width))
    inner.coverage = Mask(width: region.width, height: region.height) { levels in
      for y in 0..<region.height {
        distances.read(row: y, into: &row)
        for x in row.indices { levels[y * row.count + x] = UInt8(min(max(row[x] - Float(distance) + 0.5, 0), 1) * 255) }
      }
    }
    return inner
  }

  /// Where the solid's bevel ends. A cut's wall is there, below its lip.
  func crease(of stack: Stack, zoom: Double) -> Outline? {
    let (shape, depth) = (stack.solids[solid].layer.shape, stack.solids[solid].depth.scaled(by: zoom))
    guard depth.hasCrease else { return nil }
    var crease = inset(by: depth.bevel, smoothing: shape.isExact ? 0 : 7)
    crease.wall = min(depth.wall, 0)
    return crease
  }
}

extension Outline {
  /// A solid's own, placed as a height field places it.
  init(of stack: Stack, solid index: Int, zoom: Double) {
    let solid = stack.solids[index]
    let (shape, depth) = (solid.layer.shape, solid.depth.scaled(by: zoom))
    var own = PixelRect(covering: shape.bounds.scaled(by: Point(repeating: zoom))).expanded(by: 8).inEights
    let coverage = shape.stencil(zoom: zoom, region: own, keepingColors: solid.layer.paint == .original).coverage
    let origin = SIMD2<Int>((solid.origin * zoom).rounded(.toNearestOrEven))
    (own.x, own.y) = (own.x + origin.x, own.y + origin.y)
    self.init(coverage: coverage, region: own, solid: index, wall: depth.hasCrease ? max(depth.wall, 0) : depth.wall)
  }
}

extension Depth {
  /// The part of its height that the bevel takes.
  var rise: Double { height.clamped(to: -max(bevel, 0)...max(bevel, 0)) }
  fileprivate var wall: Float { Float((height - rise).clamped(to: -1e5...1e5)) }
  /// For lengths in pixels.
  fileprivate var hasCrease: Bool { profile != .dome && height != 0 && bevel >= 1 }
}

extension PixelRect {
  /// With sides that are multiples of eight.
  var inEights: PixelRect { PixelRect(x: x, y: y, width: (width + 7) / 8 * 8, height: (height + 7) / 8 * 8) }
}
