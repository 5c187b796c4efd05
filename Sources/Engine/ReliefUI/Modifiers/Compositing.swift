import ReliefGraphics
import ReliefSystem

// These work on what a view has drawn, so their place among its modifiers matters.
extension View {
  /// Gives each shape, text, image and group inside a shadow of what it draws, beneath it.
  ///
  /// A translucent view casts a fainter one, and an earlier shadow casts one too. For one shadow under a whole stack,
  /// put `compositingGroup()` before it.
  public func shadow(color: Color = .black.opacity(0.33), radius: Double, x: Double = 0, y: Double = 0) -> some View {
    effect { _, canvas, draw in
      let shadow = Shadow(color: color.rgba, radius: radius.asLength * canvas.scale, offset: Point(x, y) * canvas.scale)
      for caster in canvas.recording(draw).casters { canvas.add(BlurredGroup.adding(shadow, to: caster)) }
    }
  }

  /// Blurs the view with a Gaussian whose deviation is 0.93 radii.
  /// - Parameters:
  ///   - radius: In points.
  ///   - opaque: Whether the view keeps its frame's edges, where it is then partly sharp, instead of fading out.
  public func blur(radius: Double, opaque: Bool = false) -> some View {
    effect { frame, canvas, draw in
      let sigma = 0.93 * radius.asLength * canvas.scale
      guard sigma >= 0.1 else { return draw(&canvas) }
      let items = canvas.recording(draw)
      let blurred = DisplayList.Item.blurred(BlurredGroup(blurring: items, sigma: sigma))
      guard opaque else { return canvas.add([blurred]) }
      let box = canvas.snapped(frame)
      canvas.masking {
        $0.add(items + [blurred])
      } by: {
        $0.fill(.roundedRectangle(box.size, radii: .zero), in: box, style: Color.black._style)
      }
    }
  }

  /// Shows the view only as far as another is opaque, which is offered this one's size.
  public func mask(alignment: Alignment = .center, @ViewBuilder _ mask: () -> some View) -> some View {
    let mask = mask()
    return Wrapped(content: self) { node, environment throws(ReliefError) in
      let layers = ZStackNode(try mask._resolve(in: environment.along(nil)).list, alignment: alignment)
      return EffectNode(node) { frame, canvas, draw in
        canvas.masking(draw) { layers.draw(in: frame, alignment: alignment, for: Proposal(frame.size), on: &$0) }
      }
    }
  }

  /// Shows the view only as far as `mask` is opaque.
  public func mask(_ mask: some View) -> some View {
    self.mask { mask }
  }

  /// Cuts the view to a shape of its own size.
  public func clipShape(_ shape: some _Shape) -> some View {
    mask(shape.fill(Color.black))
  }

  /// Cuts off what lies outside the view's frame. The edge is always antialiased.
  public func clipped(antialiased: Bool = false) -> some View {
    clipShape(Rectangle())
  }

  /// Cuts the view to its frame, with circular corners.
  public func cornerRadius(_ radius: Double, antialiased: Bool = true) -> some View {
    clipShape(RoundedRectangle(cornerRadius: radius))
  }

  /// Makes the view one picture, which casts one shadow and keeps its blend modes to itself.
  public func compositingGroup() -> some View {
    blendMode(.normal)
  }

  /// Makes the view one picture, cut to its frame.
  public func drawingGroup() -> some View {
    clipped()
  }

  /// Sets how the view, as one picture, is combined with what lies behind it.
  public func blendMode(_ mode: BlendMode) -> some View {
    effect { _, canvas, draw in
      canvas.items.append(.beginGroup)
      draw(&canvas)
      canvas.items.append(.endBlend(mode))
    }
  }
}

extension Canvas {
  /// What `draw` draws, without the offsets and rotations around it. None of it is added.
  fileprivate mutating func recording(_ draw: (inout Canvas) -> Void) -> [DisplayList.Item] {
    let outer = (projection, stacking)
    let start = items.count
    (projection, stacking) = (.identity, nil)
    draw(&self)
    (projection, stacking) = outer
    defer { items.removeSubrange(start...) }
    return Array(items[start...])
  }

  fileprivate mutating func add(_ recorded: [DisplayList.Item]) {
    items += recorded.map { $0.reprojected(projection.after) }
  }

  fileprivate mutating func masking(_ content: (inout Canvas) -> Void, by mask: (inout Canvas) -> Void) {
    items.append(.beginGroup)
    content(&self)
    items.append(.beginMask)
    mask(&self)
    items += [.endMask, .endGroup(opacity: 1)]
  }
}

extension [DisplayList.Item] {
  /// Each layer or group, with the shadows that it has cast so far.
  fileprivate var casters: [ArraySlice<Element>] {
    var casters: [ArraySlice<Element>] = []
    var depth = 0
    for index in indices {
      if case .blurred(let group) = self[index], group.isShadow { continue }
      depth += self[index].nesting
      if depth == 0 { casters.append(self[(casters.last?.endIndex ?? 0)...index]) }
    }
    return casters
  }
}
