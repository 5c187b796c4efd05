import ReliefGraphics

extension Mask {
  /// Whether its edges are blurred, so that an outline would lose the picture.
  func isSoft(around contours: [[Point]]) -> Bool {
    pixels.count { (24..<232).contains($0) } > 5 * contours.joined().count
  }
}
