/// Which part of a picture is its silhouette: the shape that is filled and that casts the shadows.
public enum ImageMask: String, CaseIterable, Sendable {
  /// `alpha`, or for artwork on white, cream or unevenly lit paper, whatever stands out from that.
  case auto
  /// Whatever is not transparent.
  case alpha
  /// Whatever stands out from the colour along the picture's border: dark on light, or light on dark.
  case luminance
  /// Whatever stands out from white, however little of that reaches the picture's border.
  case white
}
