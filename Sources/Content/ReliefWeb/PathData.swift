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
      let places = line.simplified(within: tolerance).map(rounded)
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
