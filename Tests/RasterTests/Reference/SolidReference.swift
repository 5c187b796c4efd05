import Foundation
import ReliefGraphics
import TestSupport

/// A matte rounded rectangle with depth, perhaps with a round hole.
struct RandomPart {
  var center = SIMD2<Double>.zero
  var half = SIMD2(30.0, 24)
  var cornerRadius = 0.0
  var holeRadius = 0.0
  var depth = Depth()
  var fill = SIMD3(0.8, 0.5, 0.2)
  /// The level that it is meant to stand on. The renderer has to work that out.
  var base = 0.0

  func solid(scale: Double) -> Solid {
    var path = Path(roundedRectangle: Size(2 * half), radii: Point(repeating: cornerRadius))
    let hole = Path(roundedRectangle: Size(Point(repeating: 2 * holeRadius)), radii: Point(repeating: holeRadius))
    if holeRadius > 0 { path.elements += hole.mapPoints { $0 + half - holeRadius }.elements }
    path.fillRule = .evenOdd
    let place = Projection.identity.after(Matrix(translation: (center - half) * scale))
    let layer = Layer(.path(path.mapPoints { $0 * scale }), paint: .color(RGBA(fill)), projection: place)
    return Solid(layer, depth: depth.scaled(by: scale))
  }

  func inside(_ place: SIMD2<Double>) -> Double {
    let p = place - center
    let corner = SIMD2(abs(p.x), abs(p.y)) - half + cornerRadius
    let outside = pointwiseMax(corner, .zero)
    let box = cornerRadius - (outside * outside).sum().squareRoot() - min(corner.max(), 0)
    return holeRadius > 0 ? min(box, (p.x * p.x + p.y * p.y).squareRoot() - holeRadius) : box
  }

  func surface(_ d: Double) -> Double {
    guard d > 0, d < depth.bevel else { return d > 0 ? depth.height : 0 }
    func profile(_ t: Double) -> Double { depth.profile == .round ? (t * (2 - t)).squareRoot() : t }
    let rise = min(depth.bevel, abs(depth.height))
    return depth.height > 0
      ? depth.height - rise * (1 - profile(d / depth.bevel)) : -rise * (1 - profile(1 - d / depth.bevel))
  }
}

/// A stack of such parts, and its picture by brute force: many rays at the light and the sky for each pixel. It follows
/// docs/pixel-rules.md, and shares no code with the renderer.
struct RandomSolid {
  typealias Vector = SIMD3<Double>

  static let pixels = PixelSize(width: 112, height: 96)

  var parts = [RandomPart()]
  var page = Vector.one
  /// Radians about y, and then about x, without perspective.
  var turns = SIMD2<Double>.zero

  var list: DisplayList { list(scale: 1) }

  func list(scale: Double) -> DisplayList {
    var projection = Projection.identity.after(Matrix(translation: Self.pixels.diagonal * scale / 2))
    for rotation in [Matrix(rotation: turns.y, axis: [1, 0, 0]), Matrix(rotation: turns.x, axis: [0, 1, 0])] {
      projection = projection.after(rotation.flattened(anchor: .zero, perspective: 0), rotation: rotation)
    }
    var stack = Stack(parts[0].solid(scale: scale), projection: projection)
    for part in parts.dropFirst() { stack.append(part.solid(scale: scale)) }
    return DisplayList(
      size: PixelSize(covering: Self.pixels.diagonal * scale), background: RGBA(page), items: [.stack(stack)])
  }

  /// In levels of 255.
  func reference() -> Bitmap<SIMD4<Double>> {
    var picture = Bitmap(size: Self.pixels, filledWith: SIMD4<Double>.zero)
    for y in 0..<picture.height {
      for x in 0..<picture.width {
        var (color, light) = (Vector.zero, 0.0)
        for tap in 0..<5 {
          let within = SIMD2(Double(tap) + 0.5, Double(tap * 2 % 5) + 0.5) / 5
          let seen = sample(at: SIMD2(Double(x), Double(y)) + within - Self.pixels.diagonal / 2, tap: tap)
          color += seen.color / 5
          light += seen.level / 5
        }
        picture[x, y] = 255 * SIMD4(pointwiseMin(color * pow(light, 1 / 2.2), .one), 1)
      }
    }
    return picture
  }

  private var top: Double { parts.reduce(0) { max($0, $1.base + $1.depth.height) } }
  private var range: Double { top - parts.reduce(0) { min($0, $1.base + $1.depth.height) } }

  /// The height over a point, and the part that has it, or nil for the page.
  private func ground(_ q: Vector) -> (height: Double, part: Int?) {
    var ground: (height: Double, part: Int?) = (0, nil)
    for index in parts.indices {
      let d = parts[index].inside(SIMD2(q.x, q.y))
      guard d > 0 else { continue }
      let height = parts[index].base + parts[index].surface(d)
      if (height > ground.height) == (parts[index].depth.height > 0) { ground = (height, index) }
    }
    return ground
  }

  private func isSolid(_ q: Vector) -> Bool { q.z < ground(q).height }

  /// From the viewer's frame to the shape's.
  private func unturned(_ v: Vector) -> Vector {
    let w = Vector(v.x, v.y * cos(turns.y) + v.z * sin(turns.y), v.z * cos(turns.y) - v.y * sin(turns.y))
    return Vector(w.x * cos(turns.x) - w.z * sin(turns.x), w.y, w.x * sin(turns.x) + w.z * cos(turns.x))
  }

  private func sample(at position: SIMD2<Double>, tap: Int) -> (color: Vector, level: Double) {
    let onPage = Vector(position.x / cos(turns.x), position.y / cos(turns.y), 0)
    let view = unturned([0, 0, 1])
    func point(_ z: Double) -> Vector { onPage + view / view.z * z }
    var (above, below) = (top + 0.01, top - 0.001)
    while !isSolid(point(below)) { (above, below) = (below, below - range / 60) }
    for _ in 0..<12 {
      let middle = (above + below) / 2
      if isSolid(point(middle)) { below = middle } else { above = middle }
    }

    let q = point(above)
    let p = SIMD2(q.x, q.y)
    let (here, there) = (ground(q), ground(point(below)))
    let isWall = there.height - here.height > 0.05
    // A wall is that of the raised part that the ray enters, or else of the cut that it leaves.
    let entered = there.part.flatMap {
      parts[$0].depth.height > 0 && $0 > here.part ?? -1 || parts[here.part ?? $0].depth.height > 0 ? $0 : nil
    }
    guard let part = (isWall ? entered ?? here.part : here.part).map({ parts[$0] }) else {
      return (page, level(at: q + [0, 0, 0.1], normal: [0, 0, 1], floor: 0, tap: tap))
    }
    let (d, depth, inside, surface) = (part.inside(p), part.depth, part.inside, part.surface)
    let inward =
      SIMD2(inside(p + [0.01, 0]) - inside(p - [0.01, 0]), inside(p + [0, 0.01]) - inside(p - [0, 0.01])) * 50
    let (near, far) = (max(d - 0.01, 1e-6), min(d + 0.01, depth.bevel - 1e-6))
    let slope = d > 0 && d < depth.bevel && far > near ? (surface(far) - surface(near)) / (far - near) : 0
    let normal = unit(isWall ? Vector(-inward * depth.height, 0) : Vector(-inward * slope, 1))
    let floor = part.base + min(depth.height, 0)
    return (part.fill, level(at: q + 0.1 * normal, normal: normal, floor: floor, tap: tap))
  }

  private func level(at q: Vector, normal: Vector, floor: Double, tap: Int) -> Double {
    let top = top
    var light = unit(unturned(Vector(parts[0].depth.light, 1)))
    light = unit(Vector(light.x, light.y, max(light.z, 0.2)))
    func isOpen(_ way: Vector) -> Double {
      let reach = min((top - 0.01 - q.z) / way.z, 4 * (top - floor))
      guard way.z > 0 else { return 0 }
      return reach > 0 && (1...20).contains { isSolid(q + way * reach * Double($0) / 20) } ? 0 : 1
    }
    func around(_ n: Vector, _ v: Vector) -> Vector {
      let aside: Vector = abs(n.y) < 0.9 ? [0, 1, 0] : [1, 0, 0]
      let t = unit(aside - n * (aside * n).sum())
      let b = Vector(n.y * t.z - n.z * t.y, n.z * t.x - n.x * t.z, n.x * t.y - n.y * t.x)
      return unit(t * v.x + b * v.y + n * v.z)
    }
    var (sun, sky) = (0.0, 0.0)
    for ray in 0..<8 {
      let number = Double(5 * ray + tap)
      let radius = ((number + 0.5) / 40).squareRoot()
      let disc = radius * SIMD2(cos(2.39996 * number), sin(2.39996 * number))
      sun += isOpen(around(light, Vector(parts[0].depth.softness * disc, 1))) / 8
      sky += isOpen(around(normal, Vector(disc, (1 - radius * radius).squareRoot()))) / 8
    }
    return 0.3 * sky + 0.7 * sun * max((normal * light).sum(), 0) / light.z
  }

  private func unit(_ v: Vector) -> Vector { v / (v * v).sum().squareRoot() }
}

extension RandomSolid {
  init(seed: Int) {
    var random = SeededRandom(seed: seed)
    var part = RandomPart()
    part.half = SIMD2(Double(random.integer(26...34)), Double(random.integer(22...28)))
    part.cornerRadius = random.pick([0, random.number(2...22)])
    part.holeRadius = random.pick([0, random.number(5...9)])
    part.depth.height = random.number(4...14) * random.pick([-1, 1])
    part.depth.bevel = random.pick([0, random.number(2...6), random.number(6...16)])
    part.depth.profile = random.pick([.flat, .round])
    part.depth.light = Point(random.number(-1...1), random.number(-1...0.3))
    part.depth.softness = random.number(0.05...0.4)
    part.fill = Vector(random.number(0...1), random.number(0...1), random.number(0...1))
    parts = [part]
    page = random.pick([.one, [0.1, 0.1, 0.15]])
    turns = random.pick([.zero, SIMD2(random.number(-0.5...0.5), random.number(-0.5...0.5))])
  }

  /// Two small parts side by side, on a plate or in a well, or on the page.
  init(stacked seed: Int, on plate: Double?, heights: [Double]) {
    self.init(seed: seed)
    var random = SeededRandom(seed: seed + 1000)
    var support = parts[0]
    (support.half, support.holeRadius, support.cornerRadius) = ([40, 32], 0, min(support.cornerRadius, 12))
    (support.depth.height, support.depth.bevel) = (plate ?? 0, min(support.depth.bevel, 3))
    parts = zip(heights, [-15.0, 15]).map { height, x in
      var part = support
      (part.center, part.half, part.base) = ([x, Double(random.integer(-6...6))], [12, 16], plate ?? 0)
      (part.depth.height, part.depth.bevel) = (height, random.pick([0, 3]))
      part.cornerRadius = random.number(0...12)
      part.fill = Vector(random.number(0...1), random.number(0...1), random.number(0...1))
      return part
    }
    if plate != nil { parts.insert(support, at: 0) }
    turns = SIMD2(random.number(0.3...0.5) * random.pick([-1, 1]), random.number(-0.4...0.4))
  }
}
