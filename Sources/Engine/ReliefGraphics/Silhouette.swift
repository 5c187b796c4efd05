/// A layer's shape, at its size in pixels. Tilting never changes it, which is what lets the renderer keep its mask.
package enum Silhouette: Hashable, Sendable {
  /// Radii of half the size make an ellipse.
  case roundedRectangle(Size, radii: Point)
  /// Compared by value, so a path that is rebuilt for each frame keeps its mask.
  case path(Path)
  /// A figure at so many pixels per unit.
  case figure(FigureReference, scale: Point)

  /// Holds all of the ink.
  package var bounds: Rect {
    switch self {
    case .roundedRectangle(let size, _): Rect(size: size)
    case .path(let path): path.bounds
    case .figure(let reference, let scale): reference.figure.bounds.scaled(by: scale)
    }
  }

  /// Draws `region` of the silhouette after enlarging it by `zoom`.
  package func stencil(zoom: Double, region: PixelRect, keepingColors: Bool = false) -> Stencil {
    switch self {
    case .roundedRectangle(let size, let radii):
      Silhouette.path(Path(roundedRectangle: size, radii: radii)).stencil(zoom: zoom, region: region)
    case .path(let path): Stencil(coverage: path.mask(scale: Point(repeating: zoom), region: region))
    case .figure(let reference, let scale):
      reference.figure.stencil(scale: scale * zoom, region: region, keepingColors: keepingColors)
    }
  }

  /// Whether it is made of pixels.
  package var isRaster: Bool {
    if case .figure(let reference, _) = self { reference.figure.isRaster } else { false }
  }

  /// Whether it is drawn from an outline of ours, and not by a decoder.
  package var isExact: Bool {
    if case .figure(let reference, _) = self { reference.figure.isExact } else { true }
  }

  /// How many pixels each of its own covers, or 0 if it has none.
  package var rasterScale: Double {
    if case .figure(_, let scale) = self, isRaster { scale.max() } else { 0 }
  }

  /// A quick stand-in, if it is slow to draw.
  package var draft: Silhouette? {
    guard case .figure(let reference, let scale) = self, let draft = reference.figure.draft else { return nil }
    return .figure(FigureReference(draft), scale: scale)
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
