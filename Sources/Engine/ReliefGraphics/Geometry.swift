/// A position or a step, with y pointing down.
package typealias Point = SIMD2<Double>

package struct Size: Hashable, Sendable {
  package var width: Double
  package var height: Double

  package static let zero: Size = Size(width: 0, height: 0)

  package init(width: Double, height: Double) {
    self.width = width
    self.height = height
  }

  package init(_ diagonal: Point) {
    self.init(width: diagonal.x, height: diagonal.y)
  }

  /// The step from the top left corner to the bottom right one.
  package var diagonal: Point { Point(width, height) }
}

package struct Rect: Hashable, Sendable {
  package var min: Point
  package var max: Point

  package static let zero: Rect = Rect(min: .zero, max: .zero)

  package init(min: Point, max: Point) {
    self.min = min
    self.max = max
  }

  package init(origin: Point = .zero, size: Size) {
    self.init(min: origin, max: origin + size.diagonal)
  }

  /// The smallest rectangle that holds all of `points`.
  package init(around points: [Point]) {
    self.init(min: points.first ?? .zero, max: points.first ?? .zero)
    for point in points {
      min = pointwiseMin(min, point)
      max = pointwiseMax(max, point)
    }
  }

  package var size: Size { Size(max - min) }
  package var area: Double { size.width * size.height }
  package var center: Point { (min + max) / 2 }
  /// True of a rectangle with a NaN in it, too.
  package var isEmpty: Bool { !(min.x < max.x && min.y < max.y) }
  package var corners: [Point] { [min, Point(max.x, min.y), max, Point(min.x, max.y)] }

  package func contains(_ point: Point) -> Bool {
    all(point .>= min) && all(point .< max)
  }

  package func expanded(by margin: Double) -> Rect {
    Rect(min: min - margin, max: max + margin)
  }

  package func moved(by step: Point) -> Rect {
    Rect(min: min + step, max: max + step)
  }

  package func scaled(by factor: Point) -> Rect {
    Rect(min: min * factor, max: max * factor)
  }

  package func intersection(_ other: Rect) -> Rect {
    Rect(min: pointwiseMax(min, other.min), max: pointwiseMin(max, other.max))
  }

  package func union(_ other: Rect) -> Rect {
    isEmpty ? other : other.isEmpty ? self : Rect(min: pointwiseMin(min, other.min), max: pointwiseMax(max, other.max))
  }
}
