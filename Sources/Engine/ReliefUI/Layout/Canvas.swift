import ReliefGraphics
import ReliefParts

/// Collects the display list. This is where points become pixels.
struct Canvas {
  /// What the views inside `stacked()` share.
  struct Stacking {
    let projection: Projection
    /// Of the view being drawn, within the stack.
    var offset: Point = .zero
  }

  /// How the canvas was before a transform, and what that left to finish.
  private struct Scope {
    let projection: Projection
    let stacking: Stacking?
    var opacity: Double?
    var listed: Int?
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
  /// Whether what is drawn will be shaped into an object.
  var isRecordingArtwork: Bool = false
  /// Those of the views around the one being drawn, at points of the layout.
  var partEdits: [(point: Point, edit: Parts.Edit)] = []
  /// The item that solids may join, as long as it is the last.
  private var openStack: Int?
  private var scopes: [Scope] = []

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
    let solid = Solid(layer, depth: depth, id: solidID)
    // The parts of artwork share a space, even if nothing else does.
    let edits = partEdits.map { ($0.point * scale - box.min, $0.edit) }
    guard !isRecordingArtwork, let parts = solid.parts(editedBy: edits) else { return add(solid) }
    stacked { canvas in parts.forEach { canvas.add($0) } }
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

  /// Starts on a view that has a transform. Views nest thousands deep, so what to undo is kept here, not by the caller.
  /// - Returns: Whether any of the view can show. It must be ended either way.
  mutating func begin(_ transform: Transform, frame: Rect) -> Bool {
    var scope = Scope(projection: projection, stacking: stacking)
    defer { scopes.append(scope) }
    if case .offset(let step) = transform, stacking != nil {
      stacking?.offset += step
      projection = projection.after(transform, frame: .zero)
      return true
    }
    // What is turned, scaled or faded by itself is no longer in the space of the solids around it.
    stacking = nil
    if transforms != nil {
      scope.listed = transforms?.count
      let box = snapped(frame).moved(by: projection.matrix.project(.zero))
      transforms?.append(ListedTransform(transform: transform, frame: box, items: items.count..<items.count))
    } else if case .opacity(let opacity) = transform {
      guard opacity > 0, opacity < 1 else { return opacity > 0 }
      scope.opacity = opacity
      items.append(.beginGroup)
    } else {
      projection = projection.after(transform, frame: snapped(frame))
    }
    return true
  }

  mutating func endTransform() {
    let scope = scopes.removeLast()
    (projection, stacking) = (scope.projection, scope.stacking)
    if let opacity = scope.opacity { items.append(.endGroup(opacity: opacity)) }
    guard let index = scope.listed, let first = transforms?[index].items.lowerBound else { return }
    if first < items.count {
      transforms?[index].items = first..<items.count
    } else {
      transforms?.removeSubrange(index...)
    }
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
