import ReliefGraphics

// Effects change how a view is drawn, and leave its layout alone.
extension View {
  /// Moves the view by any fraction of a point.
  public func offset(x: Double = 0, y: Double = 0) -> some View {
    transformed { scale in .offset(Point(x, y) * scale) }
  }

  /// Fades the view as one picture, so that its parts do not show through one another.
  public func opacity(_ opacity: Double) -> some View {
    transformed { _ in .opacity(opacity) }
  }

  /// Turns the view in perspective, and flattens the result.
  /// - Parameters:
  ///   - angle: Positive about (0, 1, 0) makes the right edge recede, and about (−1, 0, 0) the bottom edge.
  ///   - axis: With y down and z towards the viewer. A zero axis turns nothing.
  ///   - anchor: The point of the view that the axis passes through.
  ///   - anchorZ: How far that point is in front of the view, in points.
  ///   - perspective: At 1, the viewer is as far away as the view's longer side. At 0 there is no perspective.
  public func rotation3DEffect(
    _ angle: Angle, axis: (x: Double, y: Double, z: Double), anchor: UnitPoint = .center, anchorZ: Double = 0,
    perspective: Double = 1
  ) -> some View {
    transformed { scale in
      .rotation(
        radians: angle.radians, axis: SIMD3(axis.x, axis.y, axis.z), anchor: SIMD3(anchor.point, anchorZ * scale),
        perspective: perspective)
    }
  }

  /// Turns the view clockwise on the page.
  public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
    rotation3DEffect(angle, axis: (x: 0, y: 0, z: 1), anchor: anchor, perspective: 0)
  }

  /// Enlarges or shrinks the view about a point of it.
  public func scaleEffect(_ scale: Double, anchor: UnitPoint = .center) -> some View {
    scaleEffect(x: scale, y: scale, anchor: anchor)
  }

  /// Stretches the view about a point of it. A negative scale mirrors it.
  public func scaleEffect(x: Double = 1, y: Double = 1, anchor: UnitPoint = .center) -> some View {
    transformed { _ in .scale(Point(x, y), anchor: anchor.point) }
  }

  /// Puts the shapes, texts and images inside into one space, where they shade and hide one another as it turns.
  ///
  /// Each stands on, or is cut into, those before it. One without depth is printed there. A view inside that is
  /// turned, scaled, faded, masked or blurred by itself ends the stack.
  public func stacked() -> some View {
    effect { _, canvas, draw in canvas.stacked(draw) }
  }

  /// Names the solids inside.
  package func solidID(_ id: String) -> some View {
    effect { _, canvas, draw in
      let outer = canvas.solidID
      canvas.solidID = id
      draw(&canvas)
      canvas.solidID = outer
    }
  }

  /// Notes the view's frame in the composition, so that a click can find it.
  package func region(_ id: some Hashable) -> some View {
    effect { frame, canvas, draw in
      let matrix = canvas.projection.matrix * Matrix(scale: canvas.scale, translation: .zero)
      let (index, first) = (canvas.regions.count, canvas.items.count)
      canvas.regions.append(Region(id: id, frame: frame, matrix: matrix))
      draw(&canvas)
      canvas.regions[index].items = first..<canvas.items.count
    }
  }

  private func transformed(_ transform: @escaping (_ pixelsPerPoint: Double) -> Transform) -> some View {
    effect { frame, canvas, draw in
      if canvas.begin(transform(canvas.scale), frame: frame) { draw(&canvas) }
      canvas.endTransform()
    }
  }

  func effect(_ apply: @escaping EffectNode.Effect) -> some View {
    Wrapped(content: self) { node, _ in EffectNode(node, effect: apply) }
  }
}

final class EffectNode: WrapperNode {
  typealias Effect = (_ frame: Rect, _ canvas: inout Canvas, _ draw: (inout Canvas) -> Void) -> Void

  private let effect: Effect

  init(_ child: Node, effect: @escaping Effect) {
    self.effect = effect
    super.init(child)
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    effect(frame(at: origin, for: proposal), &canvas) { child.draw(at: origin, for: proposal, on: &$0) }
  }
}
