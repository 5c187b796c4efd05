import ReliefGraphics

extension Silhouette {
  /// Closely around the ink. It takes a small drawing, where `bounds` only makes allowances.
  package var inkBounds: Rect { InkMetrics(of: self)?.box ?? bounds }
}
