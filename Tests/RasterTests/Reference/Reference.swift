import Foundation

/// The pixel rules as a function from a point to a colour, in double precision. It shares no code with the renderer:
/// outlines are inequalities, blurs are integrals, and each rotation is undone by casting a ray at the turned plane.
final class Reference {
  private let element: RandomScene.Element
  private let children: [Reference]
  private let blurs: [Blur]
  /// For each turn, where the view's x and y axes end up, and where its z axis does.
  private let bases: [[SIMD3<Double>]]

  init(_ element: RandomScene.Element) {
    self.element = element
    children = element.children.map(Reference.init)
    blurs = element.casts.map { Blur(of: element, sigma: $0.radius) }
    bases = element.turns.map { turn in
      let (n, angle) = (turn.axis / dot(turn.axis, turn.axis).squareRoot(), turn.degrees * .pi / 180)
      return [SIMD3<Double>(1, 0, 0), [0, 1, 0], [0, 0, 1]].map { v in
        let along = n * dot(n, v)
        return along + (v - along) * cos(angle) + cross(n, v) * sin(angle)
      }
    }
  }

  /// The premultiplied colour at a point measured from the middle of the element's frame.
  /// - Parameters:
  ///   - point: In points.
  ///   - outlines: Stirred by each outline that the point is inside, so that it changes wherever one is crossed.
  func color(at point: SIMD2<Double>, outlines: inout Int) -> SIMD4<Double> {
    var point = point
    for (turn, basis) in zip(element.turns, bases).reversed() {
      guard let before = undo(turn, basis, at: point) else { return .zero }
      point = before
    }
    point -= element.offset
    outlines = outlines &* 31 &+ 1
    guard children.isEmpty else {
      return children.reduce(.zero) { over($1.color(at: point, outlines: &outlines), $0) } * element.opacity
    }

    let isInside = element.contains(point)
    var (face, ground) = (isInside ? element.fill.color(at: point, size: element.size) : .zero, SIMD4<Double>.zero)
    outlines = outlines &* 31 &+ (isInside ? 2 : 3)
    for (cast, blur) in zip(element.casts, blurs) where isInside || !cast.isInner {
      let (tint, strength) = (premultiplied(cast.color), blur.value(at: point - cast.offset))
      if cast.radius == 0 { outlines = outlines &* 31 &+ Int(strength) }
      if cast.isInner { face = over(tint * (1 - strength), face) } else { ground = over(tint * strength, ground) }
    }
    return over(face, ground) * element.opacity
  }

  /// The point of the flat view that the turn shows at `point`, unless that would be behind the viewer.
  private func undo(_ turn: RandomScene.Turn, _ basis: [SIMD3<Double>], at point: SIMD2<Double>) -> SIMD2<Double>? {
    let anchor = (SIMD2(turn.anchor.x, turn.anchor.y) - 0.5) * element.size
    // From the anchor, all that lands on the point is on the line start + z · direction.
    let (flat, nearness) = (point - anchor, turn.perspective / element.size.max())
    let (start, direction) = (SIMD3(flat, 0), SIMD3(-flat * nearness, 1))
    let z = (-turn.anchor.z - dot(start, basis[2])) / dot(direction, basis[2])
    guard z * nearness < 1 else { return nil }
    let hit = start + direction * z
    return anchor + SIMD2(dot(hit, basis[0]), dot(hit, basis[1]))
  }
}

/// A shape under a Gaussian. Across, the integral has a closed form; down, it is summed in fine steps.
private final class Blur {
  private let shape: RandomScene.Element
  private let sigma: Double
  private var known: [SIMD2<Int>: Double] = [:]

  init(of shape: RandomScene.Element, sigma: Double) {
    self.shape = shape
    self.sigma = sigma
  }

  /// Interpolated between exact values a twelfth of sigma apart, which is good to a twentieth of a level.
  func value(at point: SIMD2<Double>) -> Double {
    let folded = SIMD2(abs(point.x), abs(point.y))
    if shape.contains(folded + 4.5 * sigma) { return 1 }
    if !shape.contains(pointwiseMax(folded - 4.5 * sigma, .zero)) { return 0 }
    let place = folded * 12 / sigma
    let (corner, f) = (SIMD2<Int>(place.rounded(.down)), place - place.rounded(.down))
    let upper = exact(corner) * (1 - f.x) + exact(corner &+ [1, 0]) * f.x
    return upper * (1 - f.y) + (exact(corner &+ [0, 1]) * (1 - f.x) + exact(corner &+ [1, 1]) * f.x) * f.y
  }

  private func exact(_ node: SIMD2<Int>) -> Double {
    if let value = known[node] { return value }
    func below(_ distance: Double) -> Double { (1 + erf(distance / sigma / 2.0.squareRoot())) / 2 }
    let point = SIMD2<Double>(node) * sigma / 12
    let (top, bottom) = (max(point.y - 4.5 * sigma, -shape.size.y / 2), min(point.y + 4.5 * sigma, shape.size.y / 2))
    var (sum, from) = (0.0, top)
    for step in 1...60 where top < bottom {
      // The steps crowd towards the ends, where a curved outline is steepest.
      let to = top + (bottom - top) * (1 - cos(Double(step) * .pi / 60)) / 2
      let half = shape.halfWidth(at: (from + to) / 2)
      sum += (below(to - point.y) - below(from - point.y)) * (below(half - point.x) - below(-half - point.x))
      from = to
    }
    known[node] = sum
    return sum
  }
}

extension RandomScene.Element {
  fileprivate func halfWidth(at y: Double) -> Double {
    let radii = cornerRadius.map { SIMD2(repeating: min($0, size.min() / 2)) } ?? size / 2
    let depth = abs(y) - (size.y / 2 - radii.y)
    return size.x / 2 - (depth <= 0 ? 0 : radii.x * (1 - max(1 - pow(depth / radii.y, 2), 0).squareRoot()))
  }

  fileprivate func contains(_ point: SIMD2<Double>) -> Bool {
    abs(point.y) <= size.y / 2 && abs(point.x) <= halfWidth(at: point.y)
  }
}

extension RandomScene.Fill {
  fileprivate func color(at point: SIMD2<Double>, size: SIMD2<Double>) -> SIMD4<Double> {
    switch self {
    case .plain(let color):
      return premultiplied(color)
    case .sheen(let color):
      let (top, share) = (color * 0.88 + 50.0 / 255, min((point.y / size.y + 0.5) / 0.7, 1))
      var mixed = (top + (color - top) * share).clamped(lowerBound: .zero, upperBound: .one)
      mixed.w = color.w
      return premultiplied(mixed)
    case .linear(let colors, let start, let end):
      let (line, from) = ((end - start) * size, point - (start - 0.5) * size)
      let place = min(max((from * line).sum() / (line * line).sum(), 0), 1) * Double(colors.count - 1)
      let index = min(Int(place), colors.count - 2)
      let (first, second) = (premultiplied(oklab(colors[index])), premultiplied(oklab(colors[index + 1])))
      let mixed = first + (second - first) * (place - Double(index))
      return SIMD4(srgb(SIMD3(mixed.x, mixed.y, mixed.z) / mixed.w) * mixed.w, mixed.w)
    }
  }
}

// Björn Ottosson's published matrices, all four, where the renderer needs only one and inverts it.
private func oklab(_ color: SIMD4<Double>) -> SIMD4<Double> {
  func linear(_ c: Double) -> Double { c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4) }
  let light = SIMD3(linear(color.x), linear(color.y), linear(color.z))
  let cones = SIMD3(
    cbrt(dot(light, SIMD3(0.4122214708, 0.5363325363, 0.0514459929))),
    cbrt(dot(light, SIMD3(0.2119034982, 0.6806995451, 0.1073969566))),
    cbrt(dot(light, SIMD3(0.0883024619, 0.2817188376, 0.6299787005))))
  return SIMD4(
    dot(cones, SIMD3(0.2104542553, 0.7936177850, -0.0040720468)),
    dot(cones, SIMD3(1.9779984951, -2.4285922050, 0.4505937099)),
    dot(cones, SIMD3(0.0259040371, 0.7827717662, -0.8086757660)), color.w)
}

private func srgb(_ lab: SIMD3<Double>) -> SIMD3<Double> {
  func encoded(_ c: Double) -> Double { c <= 0.0031308 ? 12.92 * max(c, 0) : min(1.055 * pow(c, 1 / 2.4) - 0.055, 1) }
  let roots = SIMD3(
    dot(lab, SIMD3(1, 0.3963377774, 0.2158037573)), dot(lab, SIMD3(1, -0.1055613458, -0.0638541728)),
    dot(lab, SIMD3(1, -0.0894841775, -1.2914855480)))
  let cones = roots * roots * roots
  return SIMD3(
    encoded(dot(cones, SIMD3(4.0767416621, -3.3077115913, 0.2309699292))),
    encoded(dot(cones, SIMD3(-1.2684380046, 2.6097574011, -0.3413193965))),
    encoded(dot(cones, SIMD3(-0.0041960863, -0.7034186147, 1.7076147010))))
}

func premultiplied(_ color: SIMD4<Double>) -> SIMD4<Double> { color * SIMD4(color.w, color.w, color.w, 1) }
func over(_ top: SIMD4<Double>, _ ground: SIMD4<Double>) -> SIMD4<Double> { top + ground * (1 - top.w) }
private func dot(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> Double { (a * b).sum() }

private func cross(_ a: SIMD3<Double>, _ b: SIMD3<Double>) -> SIMD3<Double> {
  SIMD3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
}
