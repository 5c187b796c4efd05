import ReliefGraphics
import ReliefUI

extension Rectangle: InsettableShape {}
extension RoundedRectangle: InsettableShape {}
extension UnevenRoundedRectangle: InsettableShape {}
extension Capsule: InsettableShape {}
extension Ellipse: InsettableShape {}
extension Circle: InsettableShape {}

extension Shape where Self: _BuiltInShape {
  /// The outline in a frame.
  public func path(in rect: CGRect) -> Path {
    inset(by: 0).path(in: rect)
  }

  /// The shape with its outline moved inward, and as much taken off the radius of its corners.
  public func inset(by amount: CGFloat) -> some InsettableShape {
    InsetOutline(outline: _outline, amount: amount, _isSquare: _isSquare)
  }
}

extension RoundedRectangle {
  /// With corners that are quarters of an ellipse.
  public init(cornerSize: CGSize, style: RoundedCornerStyle = .circular) {
    self.init(radii: Point(cornerSize.width, cornerSize.height), style: style)
  }
}

private struct InsetOutline: InsettableShape {
  let outline: _Outline
  let amount: CGFloat
  let _isSquare: Bool

  func path(in rect: CGRect) -> Path {
    Path(contours: [outline.contour(in: Rect(rect), inset: amount)])
  }

  func inset(by more: CGFloat) -> InsetOutline {
    InsetOutline(outline: outline, amount: amount + more, _isSquare: _isSquare)
  }
}
