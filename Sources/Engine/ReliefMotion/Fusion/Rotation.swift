import ReliefSystem

/// A unit quaternion.
struct Rotation {
  private var real: Double
  private var imaginary: Vector

  static let identity: Rotation = Rotation(real: 1, imaginary: .zero)

  var inverse: Rotation { Rotation(real: real, imaginary: -imaginary) }

  /// `b` and then `a`. The product is scaled back to unit length, so that rounding cannot build up.
  static func * (a: Rotation, b: Rotation) -> Rotation {
    let real = a.real * b.real - a.imaginary.dot(b.imaginary)
    let imaginary = b.imaginary * a.real + a.imaginary * b.real + a.imaginary.cross(b.imaginary)
    let scale = 1 / (real * real + imaginary.lengthSquared).squareRoot()
    return Rotation(real: real * scale, imaginary: imaginary * scale)
  }

  func callAsFunction(_ vector: Vector) -> Vector {
    let twice = imaginary.cross(vector) * 2
    return vector + twice * real + imaginary.cross(twice)
  }
}

extension Rotation {
  /// - Parameter turn: The axis times the angle, anticlockwise.
  init(turn: Vector) {
    let angle = turn.length
    self.init(real: cos(angle / 2), imaginary: turn * (angle > 1e-9 ? sin(angle / 2) / angle : 0.5))
  }
}
