import ReliefGraphics
import ReliefSystem

extension Parts.Border {
  /// Cuts traces at their corners, smooths the spans between, and puts each corner where its spans would meet.
  /// - Parameters:
  ///   - unit: The size of the finest detail.
  ///   - grain: That of the source's pixels.
  static func fitted(to traces: [Trace], unit: Double, grain: Double) -> [Self] {
    var joints: [Point: Joint] = [:]
    let cut = traces.map { trace -> (spans: [[Point]], corners: [Point]) in
      let isLoop = trace.ends == nil
      let (points, spacing) = trace.points.resampled(every: unit, isLoop: isLoop)
      // In a picture, the fainter a border is, the further noise moves it.
      let doubt = grain > 1 ? min(35 / trace.contrast, 1) * unit : 0
      let tolerance = max((9 * points.roughness).clamped(to: 0.13 * grain...0.6 * grain), doubt)
      let found = points.corners(isLoop: isLoop, noise: tolerance / spacing)
      guard let first = isLoop ? found.first : 0 else {
        let loop = points.smoothed(within: tolerance, isLoop: true)
        return ([loop + [loop[0]]], [])
      }
      let cuts = isLoop ? found + [first + points.count] : [0] + found + [points.count - 1]
      var corners = cuts.map { points[$0 % points.count] }
      if let ends = trace.ends { (corners[0], corners[cuts.count - 1]) = ends }
      let spans = cuts.indices.dropLast().map { index -> [Point] in
        // Pixels round a corner off, so what is nearest to it says nothing.
        let gap = min((cuts[index + 1] - cuts[index] - 2) / 2, tolerance > 0.3 * unit ? 3 : 2)
        guard gap > 0 else { return [] }
        let span = (cuts[index] + gap...cuts[index + 1] - gap).map { points[$0 % points.count] }
          .smoothed(within: tolerance, isLoop: false)
        // The silhouette runs on unbent past the seams that end on it.
        let weight = Double(min(span.count, 20)) / (min(trace.left, trace.right) == 0 ? 2 : 20)
        joints[corners[index], default: Joint()].add(span[0], span[1], weight: weight)
        joints[corners[index + 1], default: Joint()].add(span[span.count - 1], span[span.count - 2], weight: weight)
        return span
      }
      return (spans, corners)
    }
    return zip(traces, cut).map { trace, cut in
      let corners = cut.corners.map { joints[$0]?.place(near: $0, reach: 3.5 * unit) ?? $0 }
      var points = corners.isEmpty ? cut.spans[0] : [corners[0]]
      for (span, end) in zip(cut.spans, corners.dropFirst()) {
        // A corner may have moved past the end of its span.
        func overrun(_ span: [Point], _ corner: Point) -> Int {
          span.prefix(5).prefix { ($0 - corner).dot(span[1] - span[0]) <= 0 }.count
        }
        points +=
          span.dropFirst(overrun(span, points[points.count - 1])).dropLast(overrun(span.reversed(), end)) + [end]
      }
      return Self(points: points, left: trace.left, right: trace.right)
    }
  }
}

/// The point nearest to some lines, by least squares.
private struct Joint {
  private var rows: (Point, Point) = (.zero, .zero)
  private var sum: Point = .zero

  mutating func add(_ point: Point, _ other: Point, weight: Double) {
    let normal = (other - point).normal
    rows = (rows.0 + weight * normal.x * normal, rows.1 + weight * normal.y * normal)
    sum += weight * normal.dot(point) * normal
  }

  /// Lines that are nearly parallel meet far away, so the answer is drawn towards a guess until it is within reach.
  func place(near guess: Point, reach: Double) -> Point {
    let places = [0.002, 0.05, 1].lazy.map { pull in
      solve(rows.0 + Point(pull, 0), rows.1 + Point(0, pull), sum + pull * guess)
    }
    return places.first { ($0 - guess).length < reach } ?? guess
  }
}

private func solve(_ first: Point, _ second: Point, _ sums: Point) -> Point {
  Point(sums.x * second.y - sums.y * first.y, sums.y * first.x - sums.x * second.x) / first.cross(second)
}

/// These take points that are evenly spaced.
extension [Point] {
  /// How far points typically stray from the curve through their neighbours.
  fileprivate var roughness: Double {
    guard count > 12 else { return 0 }
    let strays = (4..<count - 4).map { index in
      let expected = (4 * (self[index - 2] + self[index + 2]) - self[index - 4] - self[index + 4]) / 6
      return abs((self[index] - expected).dot((self[index + 2] - self[index - 2]).normal))
    }
    return strays.sorted()[strays.count / 2]
  }

  /// A curve turns twice as far over twice the length, and a corner turns no further.
  fileprivate func corners(isLoop: Bool, noise: Double) -> [Int] {
    let reach = noise > 0.3 ? 6 : 3
    guard count > 5 * reach else { return [] }
    func turn(_ index: Int, _ reach: Int) -> Double {
      func point(_ index: Int) -> Point { self[isLoop ? (index + count) % count : index.clamped(to: 0...count - 1)] }
      let (before, after) = (self[index] - point(index - reach), point(index + reach) - self[index])
      return abs(atan2(before.cross(after), before.dot(after)))
    }
    let turns = indices.map { turn($0, reach) }
    let least = 0.1 + 3.5 * noise / Double(reach)
    return (isLoop ? indices : reach..<count - reach).filter { index in
      turns[index] > least && (1...reach).allSatisfy { turns[index] > turns[(index + count - $0) % count] }
        && (1...reach).allSatisfy { turns[index] >= turns[(index + $0) % count] }
        && (0.6 * turns[index]...1.45 * turns[index]).contains(turn(index, 2 * reach))
    }
  }

  /// A line or a circle if one fits. Otherwise a blend of cubics of every length, where the longest that fit count most.
  fileprivate func smoothed(within tolerance: Double, isLoop: Bool) -> [Point] {
    guard count > 2 else { return self }
    if !isLoop, let line = polynomial(from: 0, count: count, degree: 1, within: tolerance) { return line }
    if let arc = arc(within: tolerance) { return arc }
    var sums = map { SIMD3($0, 1) * 1e-9 }
    var length = 7
    while length < 2 * count, length < 1000 {
      let size = Swift.min(length, count)
      let (room, weight) = (isLoop ? count : count - size, pow(Double(size), 3))
      let windows = (2 * room + size - 1) / size
      for window in 0..<(isLoop ? windows : windows + 1) {
        let start = window * room / Swift.max(windows, 1)
        let line = size > 20 ? polynomial(from: start, count: size, degree: 1, within: 0.6 * tolerance) : nil
        let fit = line ?? polynomial(from: start, count: size, degree: 3, within: length == 7 ? .infinity : tolerance)
        for (offset, point) in (fit ?? []).enumerated() {
          let t = Double(2 * offset + 1) / Double(size) - 1
          let bump = !isLoop && (t < 0 ? start == 0 : start == room) ? 1 : 1 - t * t
          sums[(start + offset) % count] += SIMD3(point, 1) * (weight * bump * bump * bump * (line == nil ? 1 : 8))
        }
      }
      length = 2 * length
    }
    return sums.map { Point($0.x, $0.y) / $0.z }
  }

  /// The least-squares line or cubic through a run of points, which may wrap around, if it fits them.
  private func polynomial(from start: Int, count size: Int, degree: Int, within tolerance: Double) -> [Point]? {
    // Gram's polynomials, which are orthogonal over the run.
    let (square, kept) = (Double(size * size), SIMD4<Double>(1, 1, degree > 1 ? 1 : 0, degree > 2 ? 1 : 0))
    func basis(_ offset: Int) -> SIMD4<Double> {
      let t = Double(offset) - Double(size - 1) / 2
      return SIMD4(1, t, t * t - (square - 1) / 12, t * (t * t - (3 * square - 7) / 20))
    }
    func point(_ offset: Int) -> Point { self[start + offset - (start + offset < count ? 0 : count)] }
    var (x, y, norms) = (SIMD4<Double>.zero, SIMD4<Double>.zero, SIMD4<Double>(repeating: 1e-12))
    for offset in 0..<size {
      let (terms, point) = (basis(offset), point(offset))
      (x, y, norms) = (x + terms * point.x, y + terms * point.y, norms + terms * terms)
    }
    (x, y) = (x * kept / norms, y * kept / norms)
    let fit = (0..<size).map { Point((x * basis($0)).sum(), (y * basis($0)).sum()) }
    let isClose = Self.fits(count: size, within: tolerance) {
      (point($0) - fit[$0]).dot((fit[Swift.max($0, 1)] - fit[Swift.max($0, 1) - 1]).normal)
    }
    return isClose ? fit : nil
  }

  /// The points moved onto their least-squares circle, if it fits them.
  private func arc(within tolerance: Double) -> [Point]? {
    let mean = reduce(.zero, +) / Double(count)
    var (first, second, sums) = (Point.zero, Point.zero, Point.zero)
    for point in lazy.map({ $0 - mean }) {
      (first, second, sums) = (first + point.x * point, second + point.y * point, sums + point.dot(point) / 2 * point)
    }
    let center = mean + solve(first, second, sums)
    let radius = reduce(0) { $0 + ($1 - center).length } / Double(count)
    guard radius < 1e6, Self.fits(count: count, within: tolerance, { (self[$0] - center).length - radius }) else {
      return nil
    }
    return map { center + ($0 - center) * (radius / Swift.max(($0 - center).length, 1e-9)) }
  }

  private static func fits(count: Int, within tolerance: Double, _ miss: (Int) -> Double) -> Bool {
    var squares = 0.0
    for index in 0..<count {
      let miss = miss(index)
      guard abs(miss) <= 3 * tolerance else { return false }
      squares += miss * miss
    }
    return squares <= 0.25 * tolerance * tolerance * Double(count)
  }
}
