import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

/// Where a scene's solid parts lie at its pose, without their shadows. Lengths are in points, from the canvas's corner.
struct Footprint {
  private static let resolution: Double = 384

  let box: Rect
  /// Around the shadows too.
  private let halo: Rect
  private let area: Double
  private let samples: [(place: Point, color: SIMD3<Double>)]

  /// It goes by a small drawing, so that whatever a look adds to the artwork counts.
  init(of document: SceneDocument) throws(ReliefError) {
    var scene = document.fillsPage ? document.flattened : document
    let canvas = document.canvasSize.diagonal
    (scene.size, scene.background, scene.wallpaper) = (Size(canvas), SceneColor(.clear), nil)
    let pixels = PixelSize(covering: canvas * Self.resolution / canvas.max())
    let zoom = (pixels.diagonal / canvas).min()
    let corner = (pixels.diagonal - canvas * zoom) / 2
    let picture = Renderer(threads: 1).picture(
      of: try scene.page.compose(pose: scene.pose ?? .rest, pixels: pixels).list)
    let alphas = picture.map(\.alpha)
    let solid = max((alphas.pixels.max() ?? 0) / 5 * 3, 1)
    func region(from least: UInt8) -> Rect? {
      alphas.map { $0 >= least ? 255 as UInt8 : 0 }.inkedRegion?.rect.moved(by: -corner).scaled(by: .one / zoom)
    }
    guard let box = region(from: solid) else { throw ReliefError("the scene draws nothing", fix: "Give it a logo.") }
    self.box = box
    halo = region(from: 6) ?? box
    samples = alphas.pixels.indices.filter { alphas.pixels[$0] >= solid }.map { index in
      let place = Point(Double(index % pixels.width), Double(index / pixels.width)) + 0.5
      return ((place - corner) / zoom, picture.pixels[index].rgb)
    }
    area = Double(samples.count) / (zoom * zoom)
  }

  var length: Double { box.size.diagonal.max() }

  /// Its length, as a share of the square about its centre that holds its shadows too.
  var shareOfHalo: Double { length / 2 / pointwiseMax(halo.max - box.center, box.center - halo.min).max() }

  /// How large it looks, as a length. That lies between the size of its box and that of its ink.
  var visualSize: Double { sqrt(sqrt(box.area * max(area, box.area / 5))) }

  /// How much it covers of the square around it.
  var fullness: Double { area / (length * length) }

  /// Whether it is a solid square, but for round corners and any holes well inside it.
  var isSquare: Bool {
    guard fullness > 0.55, box.size.diagonal.min() > 0.97 * length else { return false }
    // A square frame just inside its edge must be nearly all ink.
    let (inner, outer) = (0.38, 0.45)
    let inked = centered.count { (inner..<outer).contains(max($0.place.max(), -$0.place.min())) }
    return fullness * Double(inked) / Double(samples.count) > 0.95 * 4 * (outer * outer - inner * inner)
  }

  /// The colour of its face, if it is a square, with sharp or round corners.
  var tileColor: RGBA? {
    let rim = samples.filter {
      (0.42...0.45).contains(max(abs($0.place.x - box.center.x), abs($0.place.y - box.center.y)) / length)
    }
    guard fullness > 0.9, !rim.isEmpty else { return nil }
    func median(_ colors: [SIMD3<Double>]) -> SIMD3<Double> { colors.sorted { $0.sum() < $1.sum() }[colors.count / 2] }
    // Half of the rim may lie in a wall's shadow, but most of the face does not.
    let edge = median(rim.map(\.color))
    return RGBA(median(samples.map(\.color).filter { ($0 - edge).length < 0.25 }))
  }

  /// How much of it could hardly be told from a page.
  func hiddenShare(on page: RGBA) -> Double {
    Double(samples.count { ($0.color - page.rgb).length < 0.36 }) / Double(samples.count)
  }

  /// Whether its outline says little, and only dark areas inside it tell it from a plain disc or box.
  var isMarkedInBlack: Bool {
    area > 0.6 * box.area && hiddenShare(on: .white) < 0.05 && (0.05..<0.95).contains(hiddenShare(on: .black))
  }

  private var centered: [(place: Point, color: SIMD3<Double>)] {
    samples.map { (($0.place - box.center) / length, $0.color) }
  }

  func ground(of tile: RGBA) -> Ground { Ground(tile, fitting: centered) }

  /// Its marks are all of it, or on a tile what is unlike the tile's colour.
  func marks(on tile: Ground?) -> Marks {
    func places(unlikeBy least: Double) -> [Point] {
      centered.filter { sample in tile.map { (sample.color - $0.color(at: sample.place)).length > least } ?? true }
        .map(\.place)
    }
    let bold = places(unlikeBy: 0.5)
    let square = 2 * (bold.map { max($0.max(), -$0.min()) }.max() ?? 0)
    let inside = Rect.zero.expanded(by: max(0.89, square + 0.03) / 2)
    // The marks' shadows fall down and to the right. Above them and to the left lies that of the tile's own wall.
    let marked = Rect(around: places(unlikeBy: 0.08).filter(inside.contains))
    return Marks(
      square: square, circle: 2 * (bold.map(\.length).max() ?? 0) + 0.01,
      patch: Rect(min: marked.min - 0.035, max: marked.max + 0.07).intersection(inside))
  }
}

/// Where a logo's marks lie about its centre, in shares of its length.
struct Marks {
  /// The widths of the square and the circle that hold them.
  let square: Double
  let circle: Double
  /// The part of a tile that is not plain, without the tile's rim.
  let patch: Rect
}
