import ReliefGraphics

/// A row or a column. It shares out its length, starting with the child that is least flexible.
final class StackNode: ContainerNode {
  static let defaultSpacing: Double = 8

  private let axis: Axis
  private let children: [Node]
  private let alignment: Double
  /// The gap after each child but the last.
  private let gaps: [Double]
  /// A stack is drawn for the proposal that it was last measured for, as a rule.
  private var latest: (proposal: Proposal, offers: [Proposal])?

  init(_ axis: Axis, _ children: [Node], alignment: Double, spacing: Double?) {
    self.axis = axis
    self.children = children
    self.alignment = alignment
    gaps = zip(children, children.dropFirst()).map { before, after in
      if let spacing { return spacing.isFinite ? spacing : 0 }
      switch (before.boundaries.bottom, after.boundaries.top, axis) {
      case (.spacer, _, _), (_, .spacer, _): return 0
      case (.text, .text, .vertical), (.text, .symbol, .vertical), (.symbol, .text, .vertical): return 0
      default: return Self.defaultSpacing
      }
    }
  }

  override var boundaries: (top: Boundary, bottom: Boundary) {
    // Text and symbols at a column's ends affect the spacing around it, and spacers do not.
    func outward(_ boundary: Boundary?) -> Boundary { boundary == .spacer ? .other : boundary ?? .other }
    guard axis == .vertical else { return (.other, .other) }
    return (outward(children.first?.boundaries.top), outward(children.last?.boundaries.bottom))
  }

  override func measure(_ proposal: Proposal) -> Size {
    var along = gaps.reduce(0, +)
    var widest = Point.zero
    for (child, offer) in zip(children, offers(for: proposal)) {
      let size = child.size(for: offer).diagonal
      along += size[axis.rawValue]
      widest = pointwiseMax(widest, size)
    }
    widest[axis.rawValue] = along
    return Size(widest)
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    let whole = size(for: proposal).diagonal
    let offers = offers(for: proposal)
    var cursor = 0.0
    let positions = children.indices.map { index in
      let size = children[index].size(for: offers[index]).diagonal
      var position = (whole - size) * alignment
      position[axis.rawValue] = cursor
      cursor += size[axis.rawValue] + (index < gaps.count ? gaps[index] : 0)
      return origin + position
    }
    for index in children.backToFront { children[index].draw(at: positions[index], for: offers[index], on: &canvas) }
  }

  /// The proposal that each child gets.
  private func offers(for proposal: Proposal) -> [Proposal] {
    if let latest, latest.proposal == proposal { return latest.offers }
    let offers = divide(proposal)
    latest = (proposal, offers)
    return offers
  }

  private func divide(_ proposal: Proposal) -> [Proposal] {
    var offers = Array(repeating: proposal, count: children.count)
    guard children.count > 1, let length = proposal[axis], length > 0, length < Proposal.unbounded else {
      return offers
    }
    func offer(_ length: Double, to index: Int) -> Double {
      offers[index][axis] = length
      return children[index].size(for: offers[index]).diagonal[axis.rawValue]
    }
    var remaining = length - gaps.reduce(0, +)
    func share(among indices: [Int]) {
      for (rank, index) in indices.enumerated() {
        remaining -= offer(max(remaining, 0) / Double(indices.count - rank), to: index)
      }
    }

    // Spacers get only what the others leave, but their minimum lengths are set aside first.
    let spacers = children.indices.filter { children[$0] is SpacerNode }
    let reserved = spacers.reduce(0) { $0 + offer(0, to: $1) }
    let flexibility = children.indices.map { offer(Proposal.unbounded, to: $0) - offer(0, to: $0) }
    remaining -= reserved
    share(among: children.indices.filter { !(children[$0] is SpacerNode) }.sorted { flexibility[$0] < flexibility[$1] })
    remaining += reserved
    share(among: spacers.sorted { flexibility[$0] < flexibility[$1] })
    return offers
  }
}

final class SpacerNode: Node {
  private let axis: Axis?
  private let minimum: Double

  init(axis: Axis?, minimum: Double) {
    self.axis = axis
    self.minimum = minimum
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { (.spacer, .spacer) }

  override func measure(_ proposal: Proposal) -> Size {
    Size(
      width: axis == .vertical ? 0 : max(proposal.width ?? 0, minimum),
      height: axis == .horizontal ? 0 : max(proposal.height ?? 0, minimum))
  }
}
