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
    let width = LengthLimits(minimum: minWidth?.asLength, maximum: maxWidth?.asLength)
    let height = LengthLimits(minimum: minHeight?.asLength, maximum: maxHeight?.asLength)
    return Wrapped(content: self) { node, _ in FrameNode(node, width: width, height: height, alignment: alignment) }
  }

  /// Keeps the view at its ideal length, whatever it is offered, in the directions given.
  public func fixedSize(horizontal: Bool = true, vertical: Bool = true) -> some View {
    Wrapped(content: self) { node, _ in
      ProposalNode(node) { Proposal(width: horizontal ? nil : $0.width, height: vertical ? nil : $0.height) }
    }
  }
}

/// A frame's limits in one direction.
private struct LengthLimits {
  let minimum: Double?
  let maximum: Double?

  var fixed: Double? { minimum == maximum ? minimum : nil }

  func offer(given proposed: Double?) -> Double? {
    fixed ?? proposed.map(limited)
  }

  /// A side without a limit is bounded by the child's length instead.
  func length(given proposed: Double?, child: Double) -> Double {
    guard let proposed else { return limited(child) }
    let low = minimum ?? min(child, maximum ?? child)
    return max(low, min(proposed, maximum ?? child))
  }

  private func limited(_ length: Double) -> Double {
    max(minimum ?? 0, min(length, maximum ?? length))
  }
}

private final class FrameNode: WrapperNode {
  private let width: LengthLimits
  private let height: LengthLimits
  private let alignment: Alignment

  init(_ child: Node, width: LengthLimits, height: LengthLimits, alignment: Alignment) {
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
