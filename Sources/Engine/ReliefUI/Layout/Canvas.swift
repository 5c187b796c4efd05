import ReliefGraphics

/// Collects the display list. This is where points become pixels.
struct Canvas {
  /// What the views inside `stacked()` share.
  struct Stacking {
    let projection: Projection
    /// Of the view being drawn, within the stack.
    var offset: Point = .zero
  }

  /// Pixels per point.
  let scale: Double
  var items: [DisplayList.Item] = []
  var regions: [Region] = []
  /// The offsets and rotations of the views around the one being drawn.
  var projection: Projection = .identity
  /// If there is a list, transforms are put in it and not applied.
  var transforms: [ListedTransform]?
  var solidID: String?
  var stacking: Stacking?
  /// The item that solids may join, as long as it is the last.
  private var openStack: Int?

  init(scale: Double) {
    self.scale = scale
  }

  /// A frame with its edges on the nearest pixels.
  func snapped(_ frame: Rect) -> Rect {
    // The nudge keeps edges that fall on half a pixel from going different ways by rounding error.
    func snap(_ point: Point) -> Point { (point * scale + 0.500_001).rounded(.down) }
    return Rect(min: snap(frame.min), max: snap(frame.max))
  }

  /// Adds a shape whose box, already snapped, is `box`.
  mutating func fill(_ silhouette: Silhouette, in box: Rect, style: _Style) {
    var layer = Layer(silhouette, paint: style.paint, effects: style.effects.map { $0.scaled(by: scale) })
    if case .gradient(let ramp, let geometry) = style.paint {
      layer.paint = .gradient(ramp, geometry.placed(in: box.size, scale: scale))
    }
    let depth = style.depth?.scaled(by: scale) ?? Depth()
    guard stacking != nil || depth.height != 0 else {
      layer.projection = projection.after(Matrix(translation: box.min))
      return items.append(.layer(layer))
    }
    layer.projection = .identity.after(Matrix(translation: box.min + (stacking?.offset ?? .zero)))
    add(Solid(layer, depth: depth, id: solidID))
  }

  private mutating func add(_ solid: Solid) {
    if stacking != nil, openStack == items.count - 1, case .stack(var stack) = items.last {
      stack.append(solid)
      items[items.count - 1] = .stack(stack)
    } else {
      openStack = stacking == nil ? nil : items.count
      items.append(.stack(Stack(solid, projection: stacking?.projection ?? projection)))
    }
  }

  mutating func stacked(_ draw: (inout Canvas) -> Void) {
    guard stacking == nil else { return draw(&self) }
    (stacking, openStack) = (Stacking(projection: projection), nil)
    draw(&self)
    stacking = nil
  }

  mutating func transformed(by transform: Transform, frame: Rect, _ draw: (inout Canvas) -> Void) {
    let outer = (projection, stacking)
    defer { (projection, stacking) = outer }
    if case .offset(let step) = transform, stacking != nil {
      stacking?.offset += step
      projection = projection.after(transform, frame: .zero)
      return draw(&self)
    }
    // What is turned, scaled or faded by itself is no longer in the space of the solids around it.
    stacking = nil
    if let index = transforms?.count {
      let box = snapped(frame).moved(by: projection.matrix.project(.zero))
      transforms?.append(ListedTransform(transform: transform, frame: box, items: items.count..<items.count))
      let first = items.count
      draw(&self)
      transforms?[index].items = first..<items.count
      if items.count == first { transforms?.removeSubrange(index...) }
    } else if case .opacity(let opacity) = transform {
      faded(to: opacity, draw)
    } else {
      projection = projection.after(transform, frame: snapped(frame))
      draw(&self)
    }
  }

  private mutating func faded(to opacity: Double, _ draw: (inout Canvas) -> Void) {
    guard opacity > 0 else { return }
    guard opacity < 1 else { return draw(&self) }
    items.append(.beginGroup)
    draw(&self)
    items.append(.endGroup(opacity: opacity))
  }
}

/// A transform that was left for another renderer to apply.
package struct ListedTransform {
  package let transform: Transform
  /// That of its view, in pixels.
  package let frame: Rect
  /// What it applies to.
  package fileprivate(set) var items: Range<Int>
}
