import ReliefGraphics

/// A terrain as triangles: few along its borders, and then more wherever it is furthest from them.
struct Facets {
  /// With its walls and its underside, a mesh then stays under 400,000 triangles, unless its borders need more.
  private static let budget: Int = 380_000

  /// Has no points but those of the borders, so it suits whatever is flat.
  let coarse: Triangulation
  private(set) var fine: Triangulation
  private let tiers: [Tier]
  /// Their height at each point.
  private var bevels: [Float]

  /// - Parameters:
  ///   - terrain: What to follow.
  ///   - tolerance: How far a border may stray, in pixels and under a half. A height may stray half as far again.
  init(_ terrain: Terrain, tolerance: Double) {
    let borders = terrain.regions.borders
    var plan = Triangulation(around: terrain.bevels.size)
    plan.follow(borders, stops: borders.map { $0.stops(on: terrain, tolerance: tolerance) })
    (coarse, fine, tiers) = (plan, plan, terrain.regions.tiers)
    // The first four points are the frame's.
    bevels = (0..<plan.pointCount).map { $0 < 4 ? 0 : terrain.bevel(at: plan[$0]) }
    while refine(to: terrain, tolerance: 1.5 * tolerance) {}
  }

  /// Holds the top.
  var bounds: (low: Vector, high: Vector) {
    var (low, high) = (Vector(repeating: .infinity), Vector(repeating: -.infinity))
    for (edge, point) in fine.corners.enumerated() where fine.labels[edge / 3] != 0 {
      let corner = Vector(fine[point], Double(height(of: point, in: fine.labels[edge / 3])))
      (low, high) = (pointwiseMin(low, corner), pointwiseMax(high, corner))
    }
    return (low, high)
  }

  /// In steps of 1/64, so that heights which differ still do in millimetres.
  func height(of point: Int, in label: Label) -> Float {
    ((64 * bevels[point]).rounded() + (64 * tiers[Int(label.tier)].level).rounded()) / 64
  }

  /// Adds the worst pixel of each new triangle, the worst of all first. False if there was none to add.
  private mutating func refine(to terrain: Terrain, tolerance: Double) -> Bool {
    var faults: [(triangle: Int, point: Point, error: Float)] = []
    for index in fine.labels.indices where fine.isNew[index] {
      fine.isNew[index] = false
      if fine.labels[index] != 0, let fault = worstPixel(in: index, of: terrain, tolerance: tolerance) {
        faults.append((index, fault.point, fault.error))
      }
    }
    let count = fine.pointCount
    for fault in faults.sorted(by: { $0.error > $1.error }) where !fine.isNew[fault.triangle] {
      guard fine.labels.count + 2 * coarse.labels.count < Self.budget else { return false }
      guard fine.insert(fault.point, near: fault.triangle) == bevels.count else { continue }
      bevels.append(terrain.bevels[Int(fault.point.x), Int(fault.point.y)])
    }
    return fine.pointCount > count
  }

  private func worstPixel(in index: Int, of terrain: Terrain, tolerance: Double) -> (point: Point, error: Float)? {
    let triangle = fine.triangle(index)
    func corner(_ point: Int) -> Vector { Vector(fine[point], Double(bevels[point])) }
    let (a, b, c) = (corner(triangle.x), corner(triangle.y), corner(triangle.z))
    let normal = (b - a).cross(c - a)
    let (slope, rise) = (Float(-normal.x / normal.z), -normal.y / normal.z)
    // An error is measured square to the triangle, or steep ones would be split without end.
    let allowed = Float(tolerance * normal.length / normal.z)
    var worst: (point: Point, error: Float) = (.zero, allowed)
    terrain.bevels.forEachRow(in: a.flat, b.flat, c.flat) { y, row in
      let start = Float(a.z + rise * (Double(y) - a.y))
      for x in row {
        let error = abs(start + slope * (Float(x) - Float(a.x)) - terrain.bevels[x, y]) * terrain.weights[x, y]
        if error > worst.error { worst = (Point(Double(x), Double(y)), error) }
      }
    }
    return worst.error > allowed ? (worst.point, worst.error / allowed) : nil
  }
}

extension Border {
  /// The points that are needed to keep to the line, and to its heights, by Douglas and Peucker's rule.
  fileprivate func stops(on terrain: Terrain, tolerance: Double) -> [Double] {
    // Heights along a border are estimates, so they count for less.
    let track = points.map { Vector($0, Double(terrain.bevel(at: $0)) / 3) }
    var stops = [0.0]
    var spans = [(start: 0, end: points.count - 1, depth: 0)]
    while let (start, end, depth) = spans.popLast() {
      let chord = track[end] - track[start]
      let reach = chord / max((chord * chord).sum(), 1e-9)
      // The first two splits are always made, so that the smallest loop keeps an inside.
      var worst = (index: end, square: depth < 2 ? -1 : tolerance * tolerance)
      for index in start + 1..<end {
        let step = track[index] - track[start]
        let miss = step - chord * min(max((step * reach).sum(), 0), 1)
        if (miss * miss).sum() > worst.square { worst = (index, (miss * miss).sum()) }
      }
      if worst.index == end {
        stops.append(Double(end))
      } else {
        spans += [(worst.index, end, depth + 1), (start, worst.index, depth + 1)]
      }
    }
    return stops
  }
}

extension Triangulation {
  /// Adds borders, and labels the triangles between them.
  ///
  /// A chord that is not an edge is split at a point of its border, until all of them are edges. So no two can cross.
  fileprivate mutating func follow(_ borders: [Border], stops: [[Double]]) {
    var chains = zip(borders, stops).map { border, stops in
      stops.map { (stop: $0, point: insert(border.point(at: $0))) }
    }
    var count = 0
    while count < pointCount {
      count = pointCount
      for (index, border) in borders.enumerated() {
        var chain = [chains[index][0]]
        for (from, to) in zip(chains[index], chains[index].dropFirst()) {
          if to.stop - from.stop > 1e-3, from.point != to.point, edge(from: from.point, to: to.point) == nil {
            let middle = (from.stop + to.stop) / 2
            let stop = abs(middle.rounded() - middle) < to.stop - middle ? middle.rounded() : middle
            chain.append((stop, insert(border.point(at: stop), near: triangle(at: from.point))))
          }
          chain.append(to)
        }
        chains[index] = chain
      }
    }
    labels = labels.map { _ in borders.isEmpty ? 0 : -1 }
    for (border, chain) in zip(borders, chains) {
      for (from, to) in zip(chain, chain.dropFirst()) {
        guard let edge = edge(from: from.point, to: to.point) else { continue }
        (labels[edge / 3], labels[twins[edge] / 3]) = (border.left, border.right)
      }
    }
    var reached = labels.indices.filter { labels[$0] >= 0 }
    while let index = reached.popLast() {
      for twin in twins[3 * index..<3 * index + 3] where twin >= 0 && labels[twin / 3] < 0 {
        labels[twin / 3] = labels[index]
        reached.append(twin / 3)
      }
    }
  }
}
