import ReliefGraphics

/// How a line is drawn along an outline.
public struct StrokeStyle: Equatable, Sendable {
  /// In points, half on each side of the outline.
  public var lineWidth: CGFloat
  /// The shape of its ends.
  public var lineCap: CGLineCap
  /// The shape of its corners.
  public var lineJoin: CGLineJoin
  /// A pointed corner that is longer than so many widths is cut across.
  public var miterLimit: CGFloat
  /// Lengths that are drawn and left out in turn.
  public var dash: [CGFloat]
  /// How far into those the line starts.
  public var dashPhase: CGFloat

  /// Creates a style.
  public init(
    lineWidth: CGFloat = 1, lineCap: CGLineCap = .butt, lineJoin: CGLineJoin = .miter, miterLimit: CGFloat = 10,
    dash: [CGFloat] = [], dashPhase: CGFloat = 0
  ) {
    self.lineWidth = lineWidth
    self.lineCap = lineCap
    self.lineJoin = lineJoin
    self.miterLimit = miterLimit
    self.dash = dash
    self.dashPhase = dashPhase
  }
}

/// Which parts of an outline that overlaps itself are inside.
public struct FillStyle: Equatable, Sendable {
  /// Whether a part that is enclosed twice is a hole, whichever way the outlines run.
  public var isEOFilled: Bool

  /// Creates a style. Edges are always antialiased.
  public init(eoFill: Bool = false, antialiased: Bool = true) {
    isEOFilled = eoFill
  }
}
