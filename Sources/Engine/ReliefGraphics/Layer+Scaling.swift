extension Layer {
  /// The same layer in a larger or smaller picture, to be drawn afresh at that size. It keeps its place, but no turn.
  package func scaled(by factor: Point, movedBy step: Point = .zero) -> Layer {
    let place = Matrix(translation: projection.matrix.project(.zero) * factor + step)
    var layer = Layer(
      shape.scaled(by: factor), paint: paint, effects: effects.map { $0.scaled(by: factor.x) },
      projection: .identity.after(place))
    if case .gradient(let ramp, let geometry) = paint {
      layer.paint = .gradient(ramp, geometry.placed(in: Size(factor), scale: factor.x))
    }
    return layer
  }
}

extension Silhouette {
  fileprivate func scaled(by factor: Point) -> Silhouette {
    switch self {
    case .roundedRectangle(let size, let radii): .roundedRectangle(Size(size.diagonal * factor), radii: radii * factor)
    case .path(let path): .path(path.mapPoints { $0 * factor })
    case .figure(let reference, let scale): .figure(reference, scale: scale * factor)
    }
  }
}
