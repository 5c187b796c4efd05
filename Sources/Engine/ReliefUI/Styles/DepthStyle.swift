import ReliefGraphics
import ReliefSystem

extension ShapeStyle {
  /// This style as a solid, with walls that come into view as it turns and shadows that they cast.
  ///
  ///     Text("Gold").foregroundStyle(.yellow.depth(12, bevel: 8, profile: .round, material: .metal))
  ///
  /// - Parameters:
  ///   - height: In points, up to 1,000. Negative cuts into the page, positive stands out, and 0 is flat.
  ///   - bevel: The width of the bevel on the upper edge, in points.
  ///   - profile: The bevel's shape.
  ///   - material: How it reflects the light.
  ///   - edges: Whether each part of artwork has its own.
  public func depth(
    _ height: Double, bevel: Double = 0, profile: DepthProfile = .flat, material: DepthMaterial = .matte,
    edges: DepthEdges = .outline
  ) -> AnyShapeStyle {
    changingDepth { depth in
      depth.height = height.isNaN ? 0 : height.clamped(to: -Limits.depth...Limits.depth)
      depth.bevel = bevel.clamped(to: 0...Limits.depth)
      depth.profile = profile
      depth.finish = material.finish
      depth.edges = edges
    }
  }

  /// This style with any finish in place of its depth's material.
  public func finish(_ finish: Finish) -> AnyShapeStyle {
    changingDepth { $0.finish = finish }
  }

  /// This style with its depth made of a substance, whose grain shows in the fill.
  public func substance(_ substance: DepthSubstance) -> AnyShapeStyle {
    changingDepth { $0.substance = substance }
  }

  /// This style with its depth lit from the direction (x, y, 1), which stays fixed to the viewer as the shape turns.
  /// `softness` is the light's radius over its distance, so 0 casts hard shadows.
  public func light(x: Double = -0.5, y: Double = -0.7, softness: Double = 0.25) -> AnyShapeStyle {
    changingDepth { depth in
      depth.light = Point(x.clamped(to: -1e9...1e9), y.clamped(to: -1e9...1e9))
      depth.softness = softness.clamped(to: 0...1e9)
    }
  }

  private func changingDepth(_ change: (inout Depth) -> Void) -> AnyShapeStyle {
    var style = _style
    var depth = style.depth ?? Depth()
    change(&depth)
    style.depth = depth
    return AnyShapeStyle(_style: style)
  }
}
