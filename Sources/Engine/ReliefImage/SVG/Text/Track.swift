import ReliefGraphics
import ReliefSystem

/// The path of a `<textPath>`.
struct Track {
  let startOffset: Double
  private let contours: [Contour]
  private let length: Double
  private let isReversed: Bool

  /// Where any text that follows starts.
  var end: Point { contours.last?.end ?? .zero }

  init(of element: SVGElement) {
    let path = element.target()
    let matrix = path?.transform ?? .identity
    contours =
      element["path"].map { [Contour](pathData: $0) } ?? path?.contours.map { $0.mapPoints(matrix.project) } ?? []
    length = contours.length
    isReversed = element["side"] == "right"
    let claimed = CSS.number(path?["pathLength"]).flatMap { $0 > 0 ? $0 : nil } ?? length
    startOffset = (CSS.number(element["startOffset"], whole: claimed, em: element.fontSize) ?? 0) * length / claimed
  }

  /// Stands the middle of each letter on the path. Nil for one that falls beyond an end.
  func placements(at origins: [Point], widths: [Double]) -> [Matrix?] {
    let middles = zip(origins, widths).map { $0.x + $1 / 2 }
    let reach = zip(middles, widths).map { middle, width in
      [-1, 0, 1].map { middle + $0 * max(width / 8, length / 1e4) }
    }
    let points = contours.points(at: reach.joined().map { isReversed ? length - $0 : $0 })
    return middles.indices.map { index in
      guard middles[index] >= 0, middles[index] <= length else { return nil }
      let along = points[3 * index + 2] - points[3 * index]
      return Matrix(translation: points[3 * index + 1]) * Matrix(degrees: atan2(along.y, along.x) * 180 / .pi)
        * Matrix(translation: Point(-widths[index] / 2, origins[index].y))
    }
  }
}
