import ReliefGraphics
import ReliefSystem

/// One of the two directions of layout.
public enum Axis: Int, Sendable {
  /// Left to right.
  case horizontal
  /// Top to bottom.
  case vertical
}

/// The size that a parent offers its child. Nil asks for the child's ideal length.
struct Proposal: Equatable {
  var width: Double?
  var height: Double?

  /// Stands in for infinity, so that lengths can always be added and subtracted.
  static let unbounded: Double = 1e9

  subscript(axis: Axis) -> Double? {
    get { axis == .horizontal ? width : height }
    set { if axis == .horizontal { width = newValue } else { height = newValue } }
  }

  func or(_ ideal: Size) -> Size {
    Size(width: width ?? ideal.width, height: height ?? ideal.height)
  }
}

extension Proposal {
  init(_ size: Size) {
    self.init(width: size.width, height: size.height)
  }
}

extension Double {
  /// The nearest length that layout can work with.
  var asLength: Double { clamped(to: 0...Proposal.unbounded) }
}

/// A view during layout. Its parent proposes a size, it chooses one, and then it draws itself.
class Node {
  /// What lies along a node's top or bottom edge, which decides the default spacing there.
  enum Boundary {
    case text
    case symbol
    case spacer
    case other
  }

  var zIndex: Double = 0
  var boundaries: (top: Boundary, bottom: Boundary) { (.other, .other) }

  func size(for proposal: Proposal) -> Size {
    let measured = measure(proposal)
    return Size(width: measured.width.asLength, height: measured.height.asLength)
  }

  final func frame(at origin: Point, for proposal: Proposal) -> Rect {
    Rect(origin: origin, size: size(for: proposal))
  }

  /// Unless overridden, a node takes what it is offered.
  func measure(_ proposal: Proposal) -> Size {
    proposal.or(Size(width: 10, height: 10))
  }

  func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {}

  final func draw(in frame: Rect, alignment: Alignment, for proposal: Proposal, on canvas: inout Canvas) {
    let slack = frame.size.diagonal - size(for: proposal).diagonal
    draw(at: frame.min + slack * alignment.shares, for: proposal, on: &canvas)
  }
}

/// A node with several children. It caches its sizes, because stacks ask each child several times, which would
/// otherwise be exponential in their depth.
class ContainerNode: Node {
  private var sizes: [(proposal: Proposal, size: Size)] = []

  override func size(for proposal: Proposal) -> Size {
    for cached in sizes where cached.proposal == proposal { return cached.size }
    let size = super.size(for: proposal)
    sizes.append((proposal, size))
    return size
  }
}

/// A node that changes something about one other, and otherwise behaves like it.
class WrapperNode: Node {
  let child: Node

  init(_ child: Node) {
    self.child = child
    super.init()
    zIndex = child.zIndex
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { child.boundaries }

  /// What the child is offered.
  func offer(for proposal: Proposal) -> Proposal {
    proposal
  }

  override func measure(_ proposal: Proposal) -> Size {
    child.size(for: offer(for: proposal))
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    child.draw(at: origin, for: offer(for: proposal), on: &canvas)
  }
}

/// A node that changes only what its child is offered.
final class ProposalNode: WrapperNode {
  private let change: (Proposal) -> Proposal

  init(_ child: Node, change: @escaping (Proposal) -> Proposal) {
    self.change = change
    super.init(child)
  }

  override func offer(for proposal: Proposal) -> Proposal {
    change(proposal)
  }
}
