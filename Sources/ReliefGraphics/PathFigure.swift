/// A filled path.
package final class PathFigure: Figure {
  package let path: Path
  package let size: Size
  package let bounds: Rect

  package init(_ path: Path, size: Size) {
    self.path = path
    self.size = size
    bounds = Rect(around: path.polygons().flatMap { $0 }).expanded(by: 0.01)
  }

  package var outline: Path? { path }

  package func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    Stencil(coverage: Mask(filling: path.polygons(scale: scale, offset: -region.origin), size: region.size))
  }
}
