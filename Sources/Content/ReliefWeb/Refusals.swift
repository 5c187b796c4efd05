import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

// A program's view can do more than a scene, and than the runtime. Such a view is refused, not drawn wrongly.

extension ReliefError {
  static let unevenMotion: ReliefError = ReliefError(
    "a web element cannot follow the tilt as this view does",
    fix: "Use the motion only as a + b * motion.x + c * motion.y, and only in offsets, angles, scales, opacities, "
      + "the ends of gradients, the offsets of shadows and the light.")
}

extension Tilted<Composition> {
  /// Throws unless the runtime can draw it, and it has the same parts at each pose.
  func checkSupport() throws(ReliefError) {
    try rest.list.checkCharacters()
    if let effect = rest.list.items.lazy.compactMap(\.unsupported).first {
      throw ReliefError("a web element cannot draw \(effect)", fix: "Leave that out of the view, or write a PNG.")
    }
    let parts = map { $0.list.items.map { $0.solids.map(\.layer.effects.count) } }
    let scopes = map { $0.transforms.map(\.items) }
    guard parts.isConstant && scopes.isConstant else { throw .unevenMotion }
  }
}

extension Tilted where Value: Equatable {
  var isConstant: Bool { rest == rolled && rest == pitched }
}

extension ListEncoder {
  /// Throws unless `nodes`, which it has made, come out the same when they are measured at other poses.
  func checkEvenness(of nodes: [JSONOutput], from source: WebSource) throws(ReliefError) {
    var other = try ListEncoder(source, origin: Pose(roll: -0.7, pitch: -0.4))
    guard JSONOutput.list(other.nodes()).isNear(.list(nodes)), other.ramps.items == ramps.items,
      other.shapes.items.map(\.silhouette.bounds) == shapes.items.map(\.silhouette.bounds), other.words == words
    else { throw .unevenMotion }
  }
}

extension DisplayList.Item {
  fileprivate var unsupported: String? {
    switch self {
    case .beginMask, .endMask: return "a clip or a mask"
    case .endBlend: return "a blend mode"
    case .blurred: return "a blur, or the shadow of a whole group"
    case .endGroup(let opacity): return opacity == 1 ? nil : "a faded group"
    case .beginGroup, .layer, .stack:
      let isLinear = solids.allSatisfy { solid in
        guard case .gradient(_, let geometry) = solid.layer.paint else { return true }
        return if case .linear = geometry { true } else { false }
      }
      return isLinear ? nil : "a gradient that is not linear"
    }
  }
}

extension JSONOutput {
  fileprivate func isNear(_ other: JSONOutput) -> Bool {
    switch (self, other) {
    case (.list(let own), .list(let others)): own.elementsEqual(others) { $0.isNear($1) }
    case (.members(let own), .members(let others)):
      own.elementsEqual(others) { $0.key == $1.key && $0.value.isNear($1.value) }
    case (.literal(let own), .literal(let other)):
      own == other || abs((Double(own) ?? .nan) - (Double(other) ?? .nan)) < 0.01
    default: false
    }
  }
}
