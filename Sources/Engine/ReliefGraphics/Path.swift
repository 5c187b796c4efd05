import ReliefSystem

/// Closed outlines made of lines and cubic curves.
package struct Path: Hashable, Sendable {
  package enum FillRule: Sendable {
    case nonZero
    case evenOdd
  }

  package enum Element: Hashable, Sendable {
    case move(to: Point)
    case line(to: Point)
    case curve(to: Point, control1: Point, control2: Point)
  }

  package var elements: [Element]
  package var fillRule: FillRule

  package init(_ elements: [Element] = [], fillRule: FillRule = .nonZero) {
    self.elements = elements
    self.fillRule = fillRule
  }

  package var bounds: Rect { Rect(around: polygons().flatMap { $0 }).expanded(by: 0.01) }

  /// Fills `region` of the path after scaling it.
  package func mask(scale: Point, region: PixelRect) -> Mask {
    Mask(filling: polygons(scale: scale, offset: -region.origin), size: region.size, rule: fillRule)
  }

  /// A rectangle whose corners are quarters of an ellipse. Radii of half its size make it an ellipse.
  package init(roundedRectangle size: Size, radii: Point) {
    let contour = Contour(
      roundedRectangle: Rect(size: size), radii: Array(repeating: radii, count: 4), isContinuous: false)
    self.init([contour], fillRule: .nonZero)
  }

  /// The same path with each of its points moved by `transform`.
  package func mapPoints(_ transform: (Point) -> Point) -> Path {
    var path = self
    path.elements = elements.map { element in
      switch element {
      case .move(let point): .move(to: transform(point))
      case .line(let point): .line(to: transform(point))
      case .curve(let point, let a, let b): .curve(to: transform(point), control1: transform(a), control2: transform(b))
      }
    }
    return path
  }

  /// The outlines as polygons, scaled and then moved, within a hundredth of a unit of the curves.
  package func polygons(scale: Point = .one, offset: Point = .zero) -> [[Point]] {
    polylines(scale: scale, offset: offset).filter { $0.count > 2 }
  }

  /// Likewise, with those that enclose nothing.
  package func polylines(scale: Point, offset: Point = .zero) -> [[Point]] {
    var polygons: [[Point]] = []
    var current: [Point] = []
    func place(_ point: Point) -> Point { point * scale + offset }
    for element in elements {
      switch element {
      case .move(let point):
        polygons.append(current)
        current = [place(point)]
      case .line(let point):
        current.append(place(point))
      case .curve(let point, let control1, let control2):
        current += Self.flatten(current.last ?? offset, place(control1), place(control2), place(point))
      }
    }
    return polygons + [current]
  }

  private static func flatten(_ a: Point, _ b: Point, _ c: Point, _ d: Point) -> [Point] {
    // Wang's bound: n equal steps stray at most 3/4 of the largest second difference, over n².
    let bend = max((a - b - b + c).length, (b - c - c + d).length)
    let steps = Int(saturating: (0.75 * bend / 0.01).squareRoot().rounded(.up)).clamped(to: 1...1024)
    return (1...steps).map { step in
      let t = Double(step) / Double(steps)
      let (ab, bc, cd) = (a.mixed(with: b, by: t), b.mixed(with: c, by: t), c.mixed(with: d, by: t))
      return ab.mixed(with: bc, by: t).mixed(with: bc.mixed(with: cd, by: t), by: t)
    }
  }
}
