import ReliefGraphics

/// The rule that turns one artwork's premultiplied pixels into a stencil.
///
/// It is settled once, from the whole picture, and then looks only at nearby pixels, so any region gives the same.
struct Cutout {
  /// Alpha from here up is as good as opaque.
  static let opaque: UInt8 = 250

  /// Set if the mask is by luminance.
  let ground: Ground?
  /// Whether there are translucent areas, or under a luminance mask, paler ones.
  private let hasWeakAreas: Bool

  init(for picture: Picture, mask: ImageMask, isLossy: Bool = false) {
    let byLuminance = mask == .luminance || mask == .auto && picture.pixels.allSatisfy { $0.alpha >= Self.opaque }
    ground = byLuminance ? Ground(of: picture, isLossy: isLossy) : nil
    hasWeakAreas = (ground?.strength(of: picture) ?? picture.map { $0.alpha }).hasTranslucentAreas
  }

  /// How many pixels along the edges of a stencil depend on what lies beyond them.
  var margin: Int { (hasWeakAreas ? Mask.solidifyingReach : 0) + (ground == nil ? 0 : 1) }

  func stencil(of picture: Picture, keepingColors: Bool) -> Stencil {
    let strength = ground?.strength(of: picture) ?? picture.map { $0.alpha }
    let coverage = hasWeakAreas ? strength.solidified() : strength
    if let ground {
      let coverage = ground.cleaned(coverage)
      return Stencil(coverage: coverage, ink: keepingColors ? ground.removed(from: picture, coverage: coverage) : nil)
    }
    if keepingColors { return Stencil(coverage: coverage, ink: picture) }
    return Stencil(coverage: coverage, ink: hasWeakAreas ? strength.map { UInt32(whiteAt: $0) } : nil)
  }
}
