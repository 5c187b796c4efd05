import ReliefGraphics

/// The rule that turns one artwork's premultiplied pixels into a stencil.
///
/// It is settled once, from the whole picture, and then looks only at nearby pixels, so any region gives the same.
struct MaskRule {
  /// Alpha from here up is as good as opaque.
  static let opaque: UInt8 = 250

  /// Set if the mask is by luminance.
  let backdrop: Backdrop?
  /// Whether there are translucent areas, or under a luminance mask, paler ones.
  private let hasFaintAreas: Bool

  init(for picture: Picture, mask: ImageMask, isLossy: Bool = false) {
    let byLuminance = mask == .luminance || mask == .auto && picture.pixels.allSatisfy { $0.alpha >= Self.opaque }
    backdrop = byLuminance ? Backdrop(of: picture, isLossy: isLossy) : nil
    hasFaintAreas = (backdrop?.strength(of: picture) ?? picture.map { $0.alpha }).hasTranslucentAreas
  }

  /// How many pixels along the edges of a stencil depend on what lies beyond them.
  var margin: Int { (hasFaintAreas ? Mask.solidifyingReach : 0) + (backdrop == nil ? 0 : 1) }

  func stencil(of picture: Picture, keepingColors: Bool) -> Stencil {
    let strength = backdrop?.strength(of: picture) ?? picture.map { $0.alpha }
    let coverage = hasFaintAreas ? strength.solidified() : strength
    if let backdrop {
      let coverage = backdrop.cleaned(coverage)
      return Stencil(coverage: coverage, ink: keepingColors ? backdrop.removed(from: picture, coverage: coverage) : nil)
    }
    if keepingColors { return Stencil(coverage: coverage, ink: picture) }
    return Stencil(coverage: coverage, ink: hasFaintAreas ? strength.map { UInt32(whiteAt: $0) } : nil)
  }
}
