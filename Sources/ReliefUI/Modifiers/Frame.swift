import ReliefGraphics
import ReliefSystem

extension View {
  /// Places the view in a frame of a fixed size. A length that is left out is the view's own.
  public func frame(width: Double? = nil, height: Double? = nil, alignment: Alignment = .center) -> some View {
    frame(minWidth: width, maxWidth: width, minHeight: height, maxHeight: height, alignment: alignment)
  }

  /// Places the view in a frame that takes the space it is offered, within limits.
  @_disfavoredOverload
  public func frame(
    minWidth: Double? = nil, maxWidth: Double? = nil, minHeight: Double? = nil, maxHeight: Double? = nil,
    alignment: Alignment = .center
  ) -> some View {
    let width = Span(least: minWidth?.asLength, most: maxWidth?.asLength)
    let height = Span(least: minHeight?.asLength, most: maxHeight?.asLength)
    return Wrapped(content: self) { node, _ in FrameNode(node, width: width, height: height, alignment: alignment) }
  }

  /// Keeps the view at its ideal length, whatever it is offered, in the directions given.
  public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View {
    Wrapped(content: self) { node, _ in IdealSizeNode(node, horizontal: horizontal, vertical: vertical) }
  }

  /// Does nothing, since a window has no unsafe area.
  public func ignoresSafeArea() -> some View {
    self
  }
}

private final class IdealSizeNode: WrapperNode {
  private let horizontal: Bool
  private let vertical: Bool

  init(_ child: Node, horizontal: Bool, vertical: Bool) {
    self.horizontal = horizontal
    self.vertical = vertical
    super.init(child)
  }

  override func offer(for proposal: Proposal) -> Proposal {
    Proposal(width: horizontal ? nil : proposal.width, height: vertical ? nil : proposal.height)
  }
}

/// A frame's limits in one direction.
private struct Span {
  let least: Double?
  let most: Double?

  var fixed: Double? { least == most ? least : nil }

  func offer(given proposed: Double?) -> Double? {
    fixed ?? proposed.map(limited)
  }

  /// A side without a limit is bounded by the child's length instead.
  func length(given proposed: Double?, child: Double) -> Double {
    guard let proposed else { return limited(child) }
    let low = least ?? min(child, most ?? child)
    return max(low, min(proposed, most ?? child))
  }

  private func limited(_ length: Double) -> Double {
    max(least ?? 0, min(length, most ?? length))
  }
}

private final class FrameNode: WrapperNode {
  private let width: Span
  private let height: Span
  private let alignment: Alignment

  init(_ child: Node, width: Span, height: Span, alignment: Alignment) {
    self.width = width
    self.height = height
    self.alignment = alignment
    super.init(child)
  }

  override func measure(_ proposal: Proposal) -> Size {
    if let width = width.fixed, let height = height.fixed { return Size(width: width, height: height) }
    let inner = child.size(for: offer(for: proposal))
    return Size(
      width: width.length(given: proposal.width, child: inner.width),
      height: height.length(given: proposal.height, child: inner.height))
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    child.draw(in: frame(at: origin, for: proposal), alignment: alignment, for: offer(for: proposal), on: &canvas)
  }

  override func offer(for proposal: Proposal) -> Proposal {
    Proposal(width: width.offer(given: proposal.width), height: height.offer(given: proposal.height))
  }
}
