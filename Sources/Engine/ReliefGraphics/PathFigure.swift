/// A filled path.
package final class PathFigure: Figure {
  package let path: Path
  package let size: Size
  package let bounds: Rect

  package init(_ path: Path, size: Size) {
    self.path = path
    self.size = size
    bounds = path.bounds
  }

  package var isExact: Bool { true }

  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    Stencil(coverage: path.mask(scale: scale, region: region))
  }
}
