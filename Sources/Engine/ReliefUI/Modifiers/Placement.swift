import ReliefGraphics

extension View {
  /// Takes the space that it is offered, and puts the view's centre at a point of it.
  public func position(x: Double = 0, y: Double = 0) -> some View {
    Wrapped(content: self) { node, _ in
      EffectNode(Node()) { frame, canvas, _ in
        let centre = frame.min + Point(x, y)
        node.draw(in: Rect(min: centre, max: centre), alignment: .center, for: Proposal(frame.size), on: &canvas)
      }
    }
  }

  /// Draws the view over those in its stack that have a lower value. The default is 0.
  public func zIndex(_ value: Double) -> some View {
    Wrapped(content: self) { node, _ in
      node.zIndex = value
      return node
    }
  }

  /// Keeps the view's place in layout, and draws nothing there.
  public func hidden() -> some View {
    opacity(0)
  }

  /// Offers the view these lengths where it is asked for its ideal ones.
  package func idealSize(width: Double?, height: Double?) -> some View {
    Wrapped(content: self) { node, _ in
      ProposalNode(node) { Proposal(width: $0.width ?? width?.asLength, height: $0.height ?? height?.asLength) }
    }
  }
}

extension [Node] {
  /// The indices in the order of drawing.
  var backToFront: [Int] {
    allSatisfy { $0.zIndex == 0 } ? [Int](indices) : indices.sorted { self[$0].zIndex < self[$1].zIndex }
  }
}
