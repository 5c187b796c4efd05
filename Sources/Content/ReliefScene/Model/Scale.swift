import ReliefSystem

/// Multiplies lengths. A tenth of a point is fine enough, and keeps a scene file readable.
struct Scale {
  let factor: Double

  func callAsFunction(_ length: Double) -> Double {
    length.isFinite ? ((length * factor).clamped(to: -1e6...1e6) * 10).rounded() / 10 + 0 : length
  }

  func callAsFunction(_ length: Double?) -> Double? { length.map { self($0) } }

  func callAsFunction(_ point: TiltPoint) -> TiltPoint {
    let parts = point.parts.map { TiltNumber(base: self($0.base), roll: self($0.roll), pitch: self($0.pitch)) }
    return TiltPoint(x: parts[0], y: parts[1])
  }
}

extension SceneNode {
  /// Enlarges the node about its centre, with all that is inside it.
  /// - Parameters:
  ///   - factor: More than 0.
  ///   - style: The style inside it. The lengths that it inherits become its own.
  package mutating func scale(by factor: Double, style: SceneStyle) {
    guard factor.isFinite, factor > 0, factor != 1 else { return }
    var inherited = style.values
    inherited.font = style.font.lengths
    if !contains(where: { $0.own.type == .text || $0.own.type == .symbol }) { inherited.font = SceneFont() }
    take(Feature.inherited.filter { $0.scale != nil }, from: inherited)

    let scale = Scale(factor: factor)
    let place = offset
    changeAll { node in
      node.own.cornerRadius = scale(node.own.cornerRadius)
      node.own.spacing = scale(node.own.spacing)
      for feature in Feature.all { feature.scale?(&node, scale) }
    }
    offset = place
  }
}
