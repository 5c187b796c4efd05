import ReliefGraphics
import ReliefRaster

/// The top of an object, in pixels. Its height is that of the bevels, which never jumps, plus the level of a tier.
struct Terrain {
  let regions: Regions
  let bevels: Bitmap<Float>
  /// How much an error in each pixel's height counts. It is zero beside a border, where no point may be added.
  let weights: Bitmap<Float>

  init(_ regions: Regions, bevels: Bitmap<Float>) {
    var regions = regions
    regions.partCrossroads()
    let labels = regions.labels
    var weights = bevels.map { _ in Float(0) }
    for y in 1..<bevels.height - 1 {
      for x in 1..<bevels.width - 1 where labels[x, y] != 0 && labels.isEven(aroundX: x, y: y) {
        // A face that is level has to stay so, or a printer would spread it over two layers.
        weights[x, y] = bevels.isEven(aroundX: x, y: y) ? 16 : 1
      }
    }
    (self.regions, self.bevels, self.weights) = (regions, bevels, weights)
  }

  /// The bevels' height on a border. A round one starts upright, so it is judged from the side that slopes the least.
  func bevel(at point: Point) -> Float {
    let corner = SIMD2<Int>(point, rounding: .down)
    var (best, tried) = ((height: Float(0), doubt: Double.infinity), SIMD4<Label>(repeating: -1))
    for index in 0..<4 {
      let (x, y) = (corner.x + index % 2, corner.y + index / 2)
      let tier = regions.labels[x, y].tier
      guard all(tried .!= tier) else { continue }
      tried[index] = tier
      let fit = plane(at: point, in: tier, datum: bevels[x, y])
      if fit.doubt < best.doubt { best = fit }
    }
    return best.height
  }

  /// The one that best fits a tier's pixels near a point, by least squares.
  private func plane(at point: Point, in tier: Label, datum: Float) -> (height: Float, doubt: Double) {
    let corner = SIMD2<Int>(point, rounding: .down)
    // The slopes are held back a little, so that one pixel or one row of them is enough.
    var (sums, moments) = (Matrix([1e-2, 0, 0], [0, 1e-2, 0], .zero), Vector.zero)
    for y in corner.y - 1...corner.y + 2 {
      for x in corner.x - 1...corner.x + 2 where regions.labels[x, y].tier == tier {
        let step = Vector(Double(x) - point.x, Double(y) - point.y, 1)
        let weighted = step / (step * step).sum()
        moments += weighted * Double(bevels[x, y] - datum)
        (sums.x, sums.y, sums.w) = (sums.x + weighted * step.x, sums.y + weighted * step.y, sums.w + weighted)
      }
    }
    let plane = moments == .zero ? .zero : sums.inverse * moments
    return (datum + Float(plane.z), plane.flat.length + 0.1 / sums.w.z)
  }
}

extension Grid {
  var bitmap: Bitmap<Float> {
    Bitmap(width: width, height: height) {
      for y in 0..<height { ($0 + y * width).update(from: self[y], count: width) }
    }
  }
}

extension Bitmap {
  /// Whether a pixel is the same as the eight around it.
  @inline(__always)
  func isEven(aroundX x: Int, y: Int) -> Bool {
    let pixel = self[x, y]
    for row in y - 1...y + 1 where self[x - 1, row] != pixel || self[x, row] != pixel || self[x + 1, row] != pixel {
      return false
    }
    return true
  }

  /// Visits the pixels whose centres lie in a triangle, a row at a time.
  @inline(__always)
  func forEachRow(in a: Point, _ b: Point, _ c: Point, _ visit: (_ y: Int, _ columns: Range<Int>) -> Void) {
    let (top, bottom) = (Swift.min(a.y, b.y, c.y).rounded(.up), Swift.max(a.y, b.y, c.y))
    for y in stride(from: Swift.max(top, 0), through: Swift.min(bottom, Double(height - 1)), by: 1) {
      var (left, right) = (Double.infinity, -Double.infinity)
      func meet(_ from: Point, _ to: Point) {
        guard (from.y - y) * (to.y - y) <= 0, from.y != to.y else { return }
        let x = from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x)
        (left, right) = (Swift.min(left, x), Swift.max(right, x))
      }
      meet(a, b)
      meet(b, c)
      meet(c, a)
      (left, right) = (Swift.max(left.rounded(.up), 0), Swift.min(right, Double(width - 1)))
      if left <= right { visit(Int(y), Int(left)..<Int(right) + 1) }
    }
  }
}
