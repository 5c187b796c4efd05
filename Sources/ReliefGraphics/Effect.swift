/// Something that a layer's shape gets besides its paint. Later effects lie on earlier ones of their kind.
package enum Effect: Equatable, Sendable {
  case dropShadow(Shadow)
  case innerShadow(Shadow)

  /// The effect with its lengths multiplied, as from points to pixels.
  package func scaled(by scale: Double) -> Effect {
    changingShadow { Shadow(color: $0.color, radius: $0.radius * scale, offset: $0.offset * scale) }
  }

  package func faded(by opacity: Double) -> Effect {
    changingShadow { Shadow(color: $0.color.faded(by: opacity), radius: $0.radius, offset: $0.offset) }
  }

  private func changingShadow(_ change: (Shadow) -> Shadow) -> Effect {
    switch self {
    case .dropShadow(let shadow): .dropShadow(change(shadow))
    case .innerShadow(let shadow): .innerShadow(change(shadow))
    }
  }
}

package struct Shadow: Equatable, Sendable {
  package var color: RGBA
  /// The standard deviation of the Gaussian blur.
  package var radius: Double
  package var offset: Point

  package init(color: RGBA, radius: Double, offset: Point = .zero) {
    self.color = color
    self.radius = radius
    self.offset = offset
  }
}
