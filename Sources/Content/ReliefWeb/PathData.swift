import ReliefGraphics
import ReliefParts
import ReliefSystem

/// SVG path data in whole numbers, each point relative to the last, which is both short and exact.
enum PathData {
  static let unitsPerPixel: Double = 8

  /// A path whose own unit is `zoom` pixels.
  static func curves(_ path: Path, zoom: Double) -> String {
    var data = ""
    var pen = SIMD2<Int>.zero
    func add(_ command: String, _ points: Point...) {
      let places = points.map { rounded($0 * zoom) }
      data += command + numbers(places.map { $0 &- pen })
      pen = places[places.count - 1]
    }
    for element in path.elements {
      switch element {
      case .move(let point): add("m", point)
      case .line(let point): add("l", point)
      case .curve(let point, let first, let second): add("c", first, second, point)
      }
    }
    return data
  }

  /// Lines in pixels, with only the points that keep them within a tolerance. That is doubled, and specks are
  /// dropped, until they fit in `bytes`.
  static func polylines(_ lines: [[Point]], tolerance: Double = 0.2, within bytes: Int) -> (
    data: String, tolerance: Double
  ) {
    let data = lines.filter { $0.count > 1 }.map { line in
      let places = line.fitted(by: line.simplified(within: tolerance)).map(rounded)
      let steps = zip(places.dropFirst(), places).map(&-).filter { $0 != .zero }
      return steps.isEmpty ? "" : "M" + numbers([places[0]]) + "l" + numbers(steps)
    }.joined()
    guard data.utf8.count > bytes else { return (data, tolerance) }
    return polylines(
      lines.filter { Rect(around: $0).size.diagonal.max() > 5 * tolerance }, tolerance: 2 * tolerance, within: bytes)
  }

  private static func rounded(_ point: Point) -> SIMD2<Int> {
    SIMD2(Int(saturating: (point.x * unitsPerPixel).rounded()), Int(saturating: (point.y * unitsPerPixel).rounded()))
  }

  /// A minus sign needs no space before it.
  private static func numbers(_ points: [SIMD2<Int>]) -> String {
    points.flatMap { [$0.x, $0.y] }.enumerated().map { $0 == 0 || $1 < 0 ? "\($1)" : " \($1)" }.joined()
  }
}

extension [Point] {
  /// Some of its points, moved so that the chords between them fit it by least squares. As they are, they lie where
  /// tracing has blunted a corner, so a long, thin stroke or gap would have the wrong weight from end to end.
  fileprivate func fitted(by corners: [Point]) -> [Point] {
    // For each corner, the chords that end there: their normals, their lengths, and how far they should move.
    var pulls = corners.map { _ in [(normal: Point, length: Double, shift: Double)]() }
    let end = corners.count - 1
    var index = 0
    for corner in 0..<end where corners[corner] != corners[corner + 1] {
      let (start, chord) = (corners[corner], corners[corner + 1] - corners[corner])
      let (normal, along) = (Point(-chord.y, chord.x) / chord.length, chord / (chord * chord).sum())
      // The area between the line and the chord, and its moment, as if the chord were 1 long.
      var (area, moment) = (0.0, 0.0)
      while index + 1 < count, self[index] != corners[corner + 1] {
        let middle = (self[index] + self[index + 1]) / 2 - start
        let strip = (middle * normal).sum() * ((self[index + 1] - self[index]) * along).sum()
        (area, moment, index) = (area + strip, moment + strip * (middle * along).sum(), index + 1)
      }
      pulls[corner].append((normal, chord.length, 4 * area - 6 * moment))
      pulls[corner + 1].append((normal, chord.length, 6 * moment - 2 * area))
    }
    if first == last { (pulls[0], pulls[end]) = (pulls[0] + pulls[end], pulls[0] + pulls[end]) }
    return zip(corners, pulls).map { corner, pulls in
      guard let shortest = pulls.map(\.length).min() else { return corner }
      // Between chords that are nearly parallel, this keeps it from sliding more than a share of their length.
      let stiffness = pulls.reduce(0) { $0 + $1.length } / (shortest * shortest)
      var (across, down, target) = (Point(stiffness, 0), Point(0, stiffness), Point.zero)
      for (normal, length, shift) in pulls {
        across += normal * (normal.x * length)
        down += normal * (normal.y * length)
        target += normal * (shift * length)
      }
      let step = Point(target.x * down.y - target.y * down.x, target.y * across.x - target.x * across.y)
      return corner + step / (across.x * down.y - across.y * down.x)
    }
  }
}
