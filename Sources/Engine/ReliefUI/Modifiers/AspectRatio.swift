import ReliefGraphics

/// How a view of a fixed shape meets a space of another.
public enum ContentMode: Sendable {
  /// It lies wholly within the space.
  case fit
  /// It covers the whole space, and overhangs it in one direction.
  case fill
}

extension View {
  /// Keeps the view's width at `ratio` times its height, or else in its own ideal proportion.
  public func aspectRatio(_ ratio: Double? = nil, contentMode: ContentMode) -> some View {
    Wrapped(content: self) { node, _ in
      let shape = ratio.map { Point($0, 1) } ?? node.size(for: Proposal()).diagonal
      return ProposalNode(node) { proposal in
        let scales = [proposal.width.map { $0 / shape.x }, proposal.height.map { $0 / shape.y }].compactMap { $0 }
        guard let scale = contentMode == .fit ? scales.min() : scales.max() else { return proposal }
        return Proposal(width: (shape.x * scale).asLength, height: (shape.y * scale).asLength)
      }
    }
  }

  /// Makes a resizable image as large as fits, keeping its shape.
  public func scaledToFit() -> some View {
    aspectRatio(contentMode: .fit)
  }

  /// Makes a resizable image just large enough to cover the space, keeping its shape.
  public func scaledToFill() -> some View {
    aspectRatio(contentMode: .fill)
  }
}
