import ReliefGraphics
import ReliefMotion
import ReliefScene

/// Something at three poses, which is enough to tell how its numbers follow the tilt.
@dynamicMemberLookup
struct Tilted<Value> {
  /// The pose of `rest`. The other two are a radian from it.
  let origin: Pose
  let rest: Value
  let rolled: Value
  let pitched: Value
  /// As `rest`, where CSS's `color` is white instead of black.
  let whitened: Value

  subscript<Part>(dynamicMember part: KeyPath<Value, Part>) -> Tilted<Part> { map { $0[keyPath: part] } }

  func map<Part>(_ part: (Value) -> Part) -> Tilted<Part> {
    Tilted<Part>(
      origin: origin, rest: part(rest), rolled: part(rolled), pitched: part(pitched), whitened: part(whitened))
  }

  /// One of its numbers with no tilt, and what a radian of roll and of pitch add to it.
  func terms(_ number: (Value) -> Double) -> SIMD3<Double> {
    let (roll, pitch) = (number(rolled) - number(rest), number(pitched) - number(rest))
    return SIMD3(number(rest) - roll * origin.roll - pitch * origin.pitch, roll, pitch)
  }

  func json(_ number: (Value) -> Double) -> JSONOutput {
    let terms = terms(number)
    return .numbers(terms.x, terms.y, terms.z)
  }

  func json(_ point: (Value) -> Point) -> JSONOutput {
    [json { point($0).x }, json { point($0).y }]
  }
}
