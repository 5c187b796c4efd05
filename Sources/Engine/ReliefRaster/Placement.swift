import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

struct Viewport: Equatable {
  let picture: Rect
  /// The part of the picture that the surface holds, which is usually all of it.
  let band: Rect
  /// The most pixels that a mask's texel may cover. The kernels keep an outline crisp up to some two.
  var widestTexel: Double = 2.25
}

/// Where an area of a layer falls on the surface.
struct Placement {
  /// Holds the part of the area that can be seen.
  let visible: Rect
  /// A point of the layer near that part. The kernels measure from here, where single precision is enough.
  let origin: Point
  /// From the surface to the layer, measured from `origin`.
  let inverse: Matrix
  let tiles: TileRange
  /// The horizons that cross the area, as lines on the surface of unit gradient.
  let cuts: [HalfPlane]
  /// Texels to a pixel of the layer that keep its outline sharp where perspective enlarges it most.
  let zoom: Double

  /// Nil if none of the area can be seen.
  init?(of area: Rect, by projection: Projection, in viewport: Viewport) {
    guard !area.isEmpty else { return nil }
    let polygon = projection.visiblePart(of: area, in: viewport.band.expanded(by: 1))
    let matrix = Matrix(translation: -viewport.band.min) * projection.matrix
    let toLayer = matrix.inverse
    let shown = Rect(around: polygon.map(matrix.project)).expanded(by: 0.01).intersection(
      Rect(size: viewport.band.size))
    guard polygon.count > 2, toLayer.isFinite, !shown.isEmpty else { return nil }

    visible = Rect(around: polygon)
    origin = visible.min.rounded(.down)
    inverse = Matrix(translation: -origin) * toLayer
    let covered = PixelRect(covering: shown.scaled(by: Point(repeating: 1 / Double(tileSide))))
    tiles = TileRange(
      left: covered.x, top: covered.y, right: covered.x + covered.width, bottom: covered.y + covered.height)

    // The outermost horizon is infinitely far away on the surface, so it needs no cut.
    cuts = projection.horizons.dropFirst().compactMap { horizon in
      guard area.corners.contains(where: { (horizon * SIMD3($0, 1)).sum() <= 0 }) else { return nil }
      let line = horizon * toLayer
      let gradient = Point(line.x, line.y).length
      return gradient > 0 ? line / gradient : nil
    }

    // The whole picture decides the zoom, since bands that disagreed would show a seam.
    let whole =
      viewport.band == viewport.picture
      ? polygon : projection.visiblePart(of: area, in: viewport.picture.expanded(by: 1))
    let enlargement = whole.reduce(1) { max($0, matrix.enlargement(at: $1)) }
    zoom = [1, 2, 4, 8, 16].first { enlargement <= viewport.widestTexel * $0 } ?? 32
  }
}

extension Matrix {
  /// The longer of the images of a unit step across and one down.
  func enlargement(at point: Point) -> Double {
    let image = project(point)
    let (across, down) = (Point(x.x, y.x) - image * w.x, Point(x.y, y.y) - image * w.y)
    return Swift.max(across.length, down.length) / (w * SIMD3(point, 1)).sum()
  }
}
