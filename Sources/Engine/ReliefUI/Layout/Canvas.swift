import ReliefGraphics

/// Collects the display list. This is where points become pixels.
struct Canvas {
  /// Pixels per point.
  let scale: Double
  var items: [DisplayList.Item] = []
  var regions: [Region] = []
  /// The offsets and rotations of the views around the one being drawn.
  var projection: Projection = .identity

  /// A frame with its edges on the nearest pixels.
  func snapped(_ frame: Rect) -> Rect {
    // The nudge keeps edges that fall on half a pixel from going different ways by rounding error.
    func snap(_ point: Point) -> Point { (point * scale + 0.500_001).rounded(.down) }
    return Rect(min: snap(frame.min), max: snap(frame.max))
  }

  /// Adds a shape whose box, already snapped, is `box`.
  mutating func fill(_ silhouette: Silhouette, in box: Rect, style: _Style) {
    var paint = style.paint
    if case .gradient(let ramp, let geometry) = paint {
      paint = .gradient(ramp, geometry.placed(in: box.size, scale: scale))
    }
    let layer = Layer(
      silhouette, paint: paint, effects: style.effects.map { $0.scaled(by: scale) },
      projection: projection.after(Matrix(translation: box.min)))
    items.append(.layer(layer))
  }

  mutating func transformed(by matrix: Matrix, rotation: Matrix? = nil, _ draw: (inout Canvas) -> Void) {
    let outer = projection
    projection = outer.after(matrix, rotation: rotation)
    draw(&self)
    projection = outer
  }
}
