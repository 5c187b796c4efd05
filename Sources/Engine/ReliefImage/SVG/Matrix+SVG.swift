import ReliefGraphics
import ReliefSystem

extension Matrix {
  /// Takes the axes to `x` and `y`, and then moves points.
  init(axes x: Point, _ y: Point, translation: Point = .zero) {
    self.init([x.x, y.x, translation.x], [x.y, y.y, translation.y], [0, 0, 1])
  }

  init(scale: Point, translation: Point = .zero) {
    self.init(axes: [scale.x, 0], [0, scale.y], translation: translation)
  }

  /// Clockwise.
  init(degrees: Double) {
    let angle = degrees * .pi / 180
    self.init(axes: [cos(angle), sin(angle)], [-sin(angle), cos(angle)])
  }

  var determinant: Double { x.x * y.y - x.y * y.x }
  /// As the value of an attribute.
  var text: String { "matrix(\(x.x) \(y.x) \(x.y) \(y.y) \(x.z) \(y.z))" }

  func about(_ origin: Point) -> Matrix { Matrix(translation: origin) * self * Matrix(translation: -origin) }

  /// - Parameters:
  ///   - transform: A list of SVG's or CSS's functions.
  ///   - whole: What a translation by 100% stands for.
  ///   - em: The font's size.
  init?(transform: String, whole: Point = .one, em: Double = 16) {
    self = .identity
    for part in transform.split(separator: ")") {
      guard let (name, arguments) = CSS.call(part.drop { $0 == "," || $0.isWhitespace } + ")") else { continue }
      let wholes = name == "translatey" ? Point(whole.y, whole.x) : name.hasPrefix("translate") ? whole : .one
      guard let numbers = CSS.numbers(arguments, wholes: wholes, em: em), let step = Matrix(name, numbers) else {
        return nil
      }
      self = self * step
    }
  }

  private init?(_ function: String, _ n: [Double]) {
    func slope(_ degrees: Double) -> Double { tan(degrees * .pi / 180) }
    switch (function, n.count) {
    case ("matrix", 6): self.init(axes: [n[0], n[1]], [n[2], n[3]], translation: [n[4], n[5]])
    case ("matrix3d", 16) where n[3] == 0 && n[7] == 0:
      self.init(axes: [n[0], n[1]], [n[4], n[5]], translation: [n[12], n[13]])
    case ("translate", 1), ("translatex", 1): self.init(translation: [n[0], 0])
    case ("translate", 2...3), ("translate3d", 3): self.init(translation: [n[0], n[1]])
    case ("translatey", 1): self.init(translation: [0, n[0]])
    case ("translatez", 1), ("scalez", 1): self = .identity
    case ("scale", 1...3), ("scale3d", 3): self.init(scale: Point(n[0], n[n.count > 1 ? 1 : 0]))
    case ("scalex", 1): self.init(scale: Point(n[0], 1))
    case ("scaley", 1): self.init(scale: Point(1, n[0]))
    case ("rotate", 1), ("rotatez", 1): self.init(degrees: n[0])
    case ("rotate", 3): self = Matrix(degrees: n[0]).about([n[1], n[2]])
    case ("rotatex", 1): self.init(scale: Point(1, cos(n[0] * .pi / 180)))
    case ("rotatey", 1): self.init(scale: Point(cos(n[0] * .pi / 180), 1))
    case ("skew", 1...2), ("skewx", 1): self.init(axes: [1, n.count > 1 ? slope(n[1]) : 0], [slope(n[0]), 1])
    case ("skewy", 1): self.init(axes: [1, slope(n[0])], [0, 1])
    default: return nil
    }
  }
}
