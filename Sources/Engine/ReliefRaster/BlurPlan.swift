import ReliefSystem

/// How to blur a mask: shrink it by a whole factor, then apply a short Gaussian. A wider blur shrinks further, so
/// the work does not grow with the radius.
struct BlurPlan {
  /// Deviations past which a Gaussian's tail is under a tenth of a level.
  static let reach: Double = 3.5

  /// Texels of the mask on a side of one texel of the result.
  let shrink: Int
  /// An odd number of them, adding up to 1.
  let weights: [Float]

  /// `sigma` is in texels of the mask.
  init(sigma: Double) {
    // Any mask has faded to nothing long before this.
    let sigma = sigma.clamped(to: 0...0x1p28)
    // With four texels or more to a deviation, bilinear sampling of the result is good to about half a level.
    shrink = max(Int(saturating: sigma / 4), 1)
    // Variances add, so leave out what the shrinking box and the kernels' bilinear sampling will blur anyway.
    // The latter adds from 0 on a texel to 1/4 halfway between two.
    let factor = Double(shrink * shrink)
    let variance = max(sigma * sigma / factor - (1 - 1 / factor) / 12 - 0.125, 0.01)
    let radius = Int((Self.reach * variance.squareRoot()).rounded(.up))
    let bell = (-radius...radius).map { exp(-Double($0 * $0) / (2 * variance)) }
    let total = bell.reduce(0, +)
    weights = bell.map { Float($0 / total) }
  }

  var radius: Int { weights.count / 2 }
}
