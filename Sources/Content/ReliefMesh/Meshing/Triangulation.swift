import ReliefGraphics

/// A Delaunay triangulation that grows point by point. Its points lie on a fine grid, so that every test is exact.
///
/// Triangle `t` has the edges `3t`, `3t + 1` and `3t + 2`. Each starts at the corner of the same number, and has the
/// triangle on its left.
struct Triangulation {
  private typealias Place = SIMD2<Int>

  /// Steps to a pixel. A picture of 4,096 pixels then still has a `Float` for each place.
  private static let grid: Double = 256

  private var places: [Place]
  private(set) var corners: [Int] = [0, 1, 2, 0, 2, 3]
  /// For each edge, the one that runs the other way, or −1.
  private(set) var twins: [Int] = [-1, -1, 3, 2, -1, -1]
  /// For each point, an edge that starts there.
  private var spokes: [Int] = [0, 1, 2, 5]
  /// Each triangle's region. An edge between two regions stays for good.
  var labels: [Label] = [0, 0]
  /// Set for each triangle as it is made.
  var isNew: [Bool] = [true, true]

  init(around size: PixelSize) {
    places = size.rect.expanded(by: 2).corners.map { Place($0 * Self.grid) }
  }

  var pointCount: Int { places.count }

  subscript(point: Int) -> Point { Point(Double(places[point].x), Double(places[point].y)) / Self.grid }

  func triangle(_ index: Int) -> Triangle {
    Triangle(corners[3 * index], corners[3 * index + 1], corners[3 * index + 2])
  }
  func triangle(at point: Int) -> Int { spokes[point] / 3 }
  func end(of edge: Int) -> Int { corners[Self.next(edge)] }

  func edge(from start: Int, to end: Int) -> Int? {
    var edge = spokes[start]
    repeat {
      if self.end(of: edge) == end { return edge }
      edge = Self.next(twins[edge])
    } while edge != spokes[start]
    return nil
  }

  /// Adds a point unless it is there already, and gives its number. The search starts at the triangle `hint`.
  mutating func insert(_ point: Point, near hint: Int? = nil) -> Int {
    let place = Place(point * Self.grid, rounding: .toNearestOrEven)
    var first = hint ?? labels.count - 1
    while let exit = (3 * first..<3 * first + 3).first(where: { side(of: place, from: $0) < 0 }) {
      first = twins[exit] / 3
    }
    let old = triangle(first)
    for corner in 0..<3 where places[old[corner]] == place { return old[corner] }

    let (new, fan) = (places.count, SIMD3(first, labels.count, labels.count + 1))
    let outer = SIMD3(twins[3 * first], twins[3 * first + 1], twins[3 * first + 2])
    places.append(place)
    spokes.append(0)
    corners += repeatElement(0, count: 6)
    twins += repeatElement(0, count: 6)
    labels += repeatElement(labels[first], count: 2)
    isNew += repeatElement(true, count: 2)
    for index in 0..<3 {
      let (after, before) = ((index + 1) % 3, (index + 2) % 3)
      set(fan[index], [old[index], old[after], new], twins: [outer[index], 3 * fan[after] + 2, 3 * fan[before] + 1])
    }
    // A point on an edge leaves a triangle of no area, which the first flip takes away.
    var doubtful = [fan.x, fan.y, fan.z]
    while let near = doubtful.popLast() {
      let twin = twins[3 * near]
      guard twin >= 0, labels[twin / 3] == labels[near] else { continue }
      let (far, ends, apex) = (twin / 3, triangle(near), end(of: Self.next(twin)))
      guard circle(through: Triangle(ends.y, ends.x, apex), holds: place) else { continue }
      let farTwins = SIMD3(twins[Self.next(Self.next(twin))], twins[3 * near + 1], 3 * near + 1)
      set(near, [ends.x, apex, new], twins: [twins[Self.next(twin)], 3 * far + 2, twins[3 * near + 2]])
      set(far, [apex, ends.y, new], twins: farTwins)
      doubtful += [near, far]
    }
    return new
  }

  private static func next(_ edge: Int) -> Int { edge % 3 == 2 ? edge - 2 : edge + 1 }

  private mutating func set(_ index: Int, _ triangle: Triangle, twins others: SIMD3<Int>) {
    isNew[index] = true
    for corner in 0..<3 {
      let edge = 3 * index + corner
      (corners[edge], twins[edge], spokes[triangle[corner]]) = (triangle[corner], others[corner], edge)
      if others[corner] >= 0 { twins[others[corner]] = edge }
    }
  }

  private func side(of place: Place, from edge: Int) -> Int {
    let start = places[corners[edge]]
    return Self.cross(places[end(of: edge)] &- start, place &- start)
  }

  private func circle(through triangle: Triangle, holds place: Place) -> Bool {
    let (a, b, c) = (places[triangle.x] &- place, places[triangle.y] &- place, places[triangle.z] &- place)
    func term(_ a: Place, _ b: Place, _ c: Place) -> Int128 {
      Int128((a &* a).wrappedSum()) &* Int128(Self.cross(b, c))
    }
    return term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
  }

  private static func cross(_ a: Place, _ b: Place) -> Int { a.x * b.y - a.y * b.x }
}
