/// Something that a layer's shape gets besides its paint. Later effects lie on earlier ones of their kind.
package enum Effect: Hashable, Sendable {
  case dropShadow(Shadow)
  case innerShadow(Shadow)

  /// The effect with its lengths multiplied, as from points to pixels.
  package func scaled(by scale: Double) -> Effect {
    switch self {
    case .dropShadow(let shadow): .dropShadow(shadow.scaled(by: scale))
    case .innerShadow(let shadow): .innerShadow(shadow.scaled(by: scale))
    }
  }

  package func faded(by opacity: Double) -> Effect {
    switch self {
    case .dropShadow(let shadow): .dropShadow(shadow.faded(by: opacity))
    case .innerShadow(let shadow): .innerShadow(shadow.faded(by: opacity))
    }
  }
}

package struct Shadow: Hashable, Sendable {
  package var color: RGBA
  /// The standard deviation of the Gaussian blur.
  package var radius: Double
  package var offset: Point

  package init(color: RGBA, radius: Double, offset: Point = .zero) {
    self.color = color
    self.radius = radius
    self.offset = offset
  }

  fileprivate func scaled(by scale: Double) -> Shadow {
    Shadow(color: color, radius: radius * scale, offset: offset * scale)
  }

  fileprivate func faded(by opacity: Double) -> Shadow {
    Shadow(color: color.faded(by: opacity), radius: radius, offset: offset)
  }
}
