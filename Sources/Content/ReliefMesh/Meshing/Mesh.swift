import ReliefGraphics

typealias Vector = SIMD3<Double>
/// The numbers of three points.
typealias Triangle = SIMD3<Int>

extension Vector {
  var flat: Point { Point(x, y) }
  var unit: Vector { self / Swift.max(length, 1e-30) }
}

/// Closed, manifold triangles, which run anticlockwise as seen from outside once y points up.
struct Mesh {
  /// In a terrain's pixels.
  private(set) var points: [Vector] = []
  private(set) var triangles: [Triangle] = []
  /// For each triangle, the regions on its two sides. They are the same but for a wall.
  private(set) var labels: [SIMD2<Label>] = []

  /// How high a body is over one region.
  enum Top {
    case terrain
    case level(Float)
  }

  /// The body that stands on `floor`, and has a top over some regions. Each top must be above the floor.
  ///
  /// Every corner at a point of the plan is on one upright line, and each wall has all of those between its foot and
  /// its head. So whatever the heights are, each edge has two triangles.
  init(_ facets: Facets, floor: Float, top: (Label) -> Top?) {
    let (coarse, fine) = (facets.coarse, facets.fine)
    var columns = [[(height: Float, index: Int)]](repeating: [], count: fine.pointCount)
    func height(of point: Int, in label: Label) -> Float {
      switch label == 0 ? nil : top(label) {
      case .terrain: facets.height(of: point, in: label)
      case .level(let height): height
      case nil: floor
      }
    }
    func add(_ triangle: Triangle, in label: Label, at height: (Int) -> Float) {
      func corner(_ point: Int) -> Int {
        let height = height(point)
        if let known = columns[point].first(where: { $0.height == height }) { return known.index }
        columns[point].append((height, points.count))
        points.append(Vector(fine[point], Double(height)))
        return points.count - 1
      }
      triangles.append(Triangle(corner(triangle.x), corner(triangle.y), corner(triangle.z)))
      labels.append(SIMD2(repeating: label))
    }
    for (index, label) in fine.labels.enumerated() where label != 0 {
      if case .terrain = top(label) {
        add(fine.triangle(index).reversed, in: label) { facets.height(of: $0, in: label) }
      }
    }
    for (index, label) in coarse.labels.enumerated() where label != 0 && top(label) != nil {
      if case .level(let height) = top(label) { add(coarse.triangle(index).reversed, in: label) { _ in height } }
      add(coarse.triangle(index), in: label) { _ in floor }
    }
    for (edge, twin) in coarse.twins.enumerated() where twin > edge {
      let (left, right) = (coarse.labels[edge / 3], coarse.labels[twin / 3])
      guard left != right else { continue }
      /// From the right side's height to the left side's.
      func post(at point: Int) -> [Int] {
        let (from, to) = (height(of: point, in: right), height(of: point, in: left))
        let between = columns[point].filter { min(from, to) <= $0.height && $0.height <= max(from, to) }
        return between.sorted { abs($0.height - from) < abs($1.height - from) }.map(\.index)
      }
      let (start, end) = (post(at: coarse.corners[edge]), post(at: coarse.corners[twin]))
      guard let foot = start.first, let head = end.last else { continue }
      triangles += zip(end, end.dropFirst()).map { Triangle(foot, $1, $0) }
      triangles += zip(start, start.dropFirst()).map { Triangle($0, $1, head) }
      labels += repeatElement(SIMD2(left, right), count: triangles.count - labels.count)
    }
  }

  /// As long as twice the triangle's area, and pointing out of the body.
  func normal(of triangle: Triangle) -> Vector {
    (points[triangle.z] - points[triangle.x]).cross(points[triangle.y] - points[triangle.x])
  }
}

extension Triangle {
  fileprivate var reversed: Triangle { Triangle(x, z, y) }
}
