/// An outline at a size in pixels. Tilting never changes it, which is what lets the renderer keep its mask.
package enum Silhouette: Hashable, Sendable {
  /// Radii of half the size make an ellipse.
  case roundedRectangle(Size, radii: Point)
  /// A figure at so many pixels per unit.
  case figure(FigureReference, scale: Point)

  /// Holds all of the ink.
  package var bounds: Rect {
    switch self {
    case .roundedRectangle(let size, _): Rect(size: size)
    case .figure(let reference, let scale): reference.figure.bounds.scaled(by: scale)
    }
  }

  /// Draws `region` of the silhouette after enlarging it by `zoom`.
  package func stencil(zoom: Double, region: PixelRect, keepingColors: Bool = false) -> Stencil {
    switch self {
    case .roundedRectangle(let size, let radii):
      let path = Path(roundedRectangle: size, radii: radii)
      let polygons = path.polygons(scale: Point(repeating: zoom), offset: -region.origin)
      return Stencil(coverage: Mask(filling: polygons, size: region.size))
    case .figure(let reference, let scale):
      return reference.figure.stencil(scale: scale * zoom, region: region, keepingColors: keepingColors)
    }
  }
}

/// A figure, compared by identity.
package struct FigureReference: Hashable, Sendable {
  package let figure: any Figure

  package init(_ figure: any Figure) {
    self.figure = figure
  }

  package static func == (left: FigureReference, right: FigureReference) -> Bool {
    left.figure === right.figure
  }

  package func hash(into hasher: inout Hasher) {
    hasher.combine(ObjectIdentifier(figure))
  }
}
