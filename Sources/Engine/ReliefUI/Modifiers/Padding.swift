import ReliefGraphics

/// The sides of a view.
public enum Edge: CaseIterable, Sendable {
  /// One side.
  case top, leading, bottom, trailing

  /// A choice of sides.
  public struct Set: OptionSet, Sendable {
    /// One bit for each side.
    public let rawValue: Int8

    /// Creates a choice from its bits.
    public init(rawValue: Int8) {
      self.rawValue = rawValue
    }

    /// The top.
    public static let top: Set = Set(rawValue: 1)
    /// The left.
    public static let leading: Set = Set(rawValue: 2)
    /// The bottom.
    public static let bottom: Set = Set(rawValue: 4)
    /// The right.
    public static let trailing: Set = Set(rawValue: 8)
    /// The left and the right.
    public static let horizontal: Set = [.leading, .trailing]
    /// The top and the bottom.
    public static let vertical: Set = [.top, .bottom]
    /// All four.
    public static let all: Set = [.horizontal, .vertical]
  }
}

/// A margin for each side, in points.
public struct EdgeInsets: Equatable, Sendable {
  let before: Point
  let after: Point

  /// The top margin.
  public var top: Double { before.y }
  /// The left margin.
  public var leading: Double { before.x }
  /// The bottom margin.
  public var bottom: Double { after.y }
  /// The right margin.
  public var trailing: Double { after.x }

  /// No margins.
  public init() {
    self.init(top: 0, leading: 0, bottom: 0, trailing: 0)
  }

  /// Creates the margins. A negative one lets the view overhang.
  public init(top: Double, leading: Double, bottom: Double, trailing: Double) {
    func usable(_ length: Double) -> Double { length < 0 ? -(-length).asLength : length.asLength }
    before = Point(usable(leading), usable(top))
    after = Point(usable(trailing), usable(bottom))
  }
}

extension View {
  /// Adds a margin to each side.
  public func padding(_ insets: EdgeInsets) -> some View {
    Wrapped(content: self) { node, _ in PaddingNode(node, insets: insets) }
  }

  /// Adds a margin to some sides: 16 points unless a length is given.
  public func padding(_ edges: Edge.Set = .all, _ length: Double? = nil) -> some View {
    func inset(_ edge: Edge.Set) -> Double { edges.contains(edge) ? length ?? 16 : 0 }
    return padding(
      EdgeInsets(top: inset(.top), leading: inset(.leading), bottom: inset(.bottom), trailing: inset(.trailing)))
  }

  /// Adds the same margin to every side.
  public func padding(_ length: Double) -> some View {
    padding(.all, length)
  }
}

private final class PaddingNode: WrapperNode {
  private let insets: EdgeInsets
  private var total: Point { insets.before + insets.after }

  init(_ child: Node, insets: EdgeInsets) {
    self.insets = insets
    super.init(child)
  }

  override var boundaries: (top: Boundary, bottom: Boundary) { (.other, .other) }

  override func measure(_ proposal: Proposal) -> Size {
    Size(child.size(for: offer(for: proposal)).diagonal + total)
  }

  override func draw(at origin: Point, for proposal: Proposal, on canvas: inout Canvas) {
    child.draw(at: origin + insets.before, for: offer(for: proposal), on: &canvas)
  }

  override func offer(for proposal: Proposal) -> Proposal {
    func less(_ length: Double, _ margin: Double) -> Double {
      length < Proposal.unbounded ? (length - margin).asLength : length
    }
    return Proposal(width: proposal.width.map { less($0, total.x) }, height: proposal.height.map { less($0, total.y) })
  }
}
