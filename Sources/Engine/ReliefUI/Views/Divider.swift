import ReliefSystem

/// A faint line one point thick. It is upright in a row, and otherwise level.
public struct Divider: View {
  /// Creates the line.
  public init() {}

  /// The line.
  public var body: some View {
    Primitive { environment throws(ReliefError) in
      let isUpright = environment.axis == .horizontal
      let line = Color.separator.frame(width: isUpright ? 1 : nil, height: isUpright ? nil : 1)
      return try line._resolve(in: environment).single
    }
  }
}
