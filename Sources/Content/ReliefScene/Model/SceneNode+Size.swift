/// What decides a node's size.
extension SceneNode {
  /// Whether its font gives its size.
  package var isTypeset: Bool {
    switch kind {
    case .text, .symbol: true
    default: false
    }
  }

  package var hasFixedFrame: Bool { width?.isFinite == true && height?.isFinite == true }
  /// Whether its size is its own, whatever room it is offered.
  package var isRigid: Bool { isTypeset ? width != .infinity && height != .infinity : hasFixedFrame }
}
