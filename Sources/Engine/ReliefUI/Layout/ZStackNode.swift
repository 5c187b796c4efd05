import ReliefGraphics

/// Children on top of one another.
final class ZStackNode: ContainerNode {
  private let children: [Node]
  private let alignment: Alignment

  init(_ children: [Node], alignment: Alignment) {
    self.children = children
    self.alignment = alignment
  }

  override func measure(_ proposal: Proposal) -> Size {
    Size(children.reduce(.zero) { pointwiseMax($0, $1.size(for: proposal).diagonal) })
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let frame = frame(at: origin, for: proposal)
    for index in children.backToFront {
      children[index].draw(in: frame, alignment: alignment, for: proposal, on: &canvas)
    }
  }
}
