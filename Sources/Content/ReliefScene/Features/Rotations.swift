import ReliefGraphics
import ReliefUI

package struct SceneRotation: Equatable, Sendable {
  package var degrees: TiltNumber
  package var axis: SIMD3<Double>
  package var anchor: Point = Point(0.5, 0.5)
  package var anchorZ: Double = 0
  package var perspective: Double = 1

  package init(degrees: TiltNumber, axis: SIMD3<Double>) {
    self.degrees = degrees
    self.axis = axis
  }

  /// The pair that makes the edge under the pointer recede, by so many degrees for each radian of tilt.
  package static func followingTilt(degrees: Double) -> [SceneRotation] {
    [
      SceneRotation(degrees: TiltNumber(roll: degrees), axis: [0, 1, 0]),
      SceneRotation(degrees: TiltNumber(pitch: degrees), axis: [-1, 0, 0]),
    ]
  }

  fileprivate var modifier: Modifier<AnyView> {
    let pivot = TiltPoint(x: TiltNumber(base: anchor.x), y: TiltNumber(base: anchor.y))
    var swift: String {
      call(
        ".rotation3DEffect", ".degrees(\(degrees.swift))",
        "axis: (x: \(axis.x.swift), y: \(axis.y.swift), z: \(axis.z.swift))",
        anchor == Point(0.5, 0.5) ? nil : "anchor: \(pivot.swift)", anchorZ == 0 ? nil : "anchorZ: \(anchorZ.swift)",
        perspective == 1 ? nil : "perspective: \(perspective.swift)")
    }
    return Modifier(swift) {
      $0.rotation3DEffect(
        .degrees(degrees.value(at: $1)), axis: (axis.x, axis.y, axis.z), anchor: pivot.unitPoint(at: $1),
        anchorZ: anchorZ, perspective: perspective)
    }
  }
}

extension Codec<[SceneRotation]> {
  fileprivate static let rotations: Codec = Codec<SceneRotation>.object(
    "a rotation", defaults: SceneRotation(degrees: 0, axis: .zero),
    [
      Key("degrees", \.degrees, .tiltNumber, .required),
      Key(
        "axis", \.axis, Codec<Double>.number.tuple("x", "y", "z").map({ SIMD3($0) }) { [$0.x, $0.y, $0.z] }, .required),
      Key("anchor", \.anchor, Codec<Double>.number.tuple("x", "y").map({ Point($0) }) { [$0.x, $0.y] }),
      Key("anchorZ", \.anchorZ, .number),
      Key("perspective", \.perspective, .number),
    ]
  ).list(of: "rotations on a node", limit: 32)
}

extension Feature {
  static let rotations: Feature = Feature(
    keys: [Key("rotations", \.rotations, .rotations, about: "The first is innermost.")],
    scale: { node, scale in
      for index in node.rotations.indices { node.rotations[index].anchorZ = scale(node.rotations[index].anchorZ) }
    },
    tiltNumbers: { $0.rotations.map(\.degrees) },
    viewModifiers: { node, _, _ in node.rotations.map(\.modifier) })
}
