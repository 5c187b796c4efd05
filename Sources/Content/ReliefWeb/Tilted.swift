import ReliefGraphics
import ReliefMotion
import ReliefScene

/// Something at three poses, which is enough to tell how its numbers follow the tilt.
@dynamicMemberLookup
struct Tilted<Value> {
  let rest: Value
  private let rolled: Value
  private let pitched: Value

  subscript<Part>(dynamicMember part: KeyPath<Value, Part>) -> Tilted<Part> { map { $0[keyPath: part] } }

  func map<Part>(_ part: (Value) -> Part) -> Tilted<Part> {
    Tilted<Part>(rest: part(rest), rolled: part(rolled), pitched: part(pitched))
  }

  /// One of its numbers at rest, and what a radian of roll and of pitch add to it.
  func json(_ number: (Value) -> Double) -> JSONOutput {
    .numbers(number(rest), number(rolled) - number(rest), number(pitched) - number(rest))
  }

  func json(_ point: (Value) -> Point) -> JSONOutput {
    [json { point($0).x }, json { point($0).y }]
  }
}

extension Tilted {
  init<Failure>(_ value: (Pose) throws(Failure) -> Value) throws(Failure) {
    self.init(
      rest: try value(.rest), rolled: try value(Pose(roll: 1, pitch: 0)), pitched: try value(Pose(roll: 0, pitch: 1)))
  }
}
