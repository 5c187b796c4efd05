import ReliefGraphics
import ReliefSystem

/// The rule that turns one artwork's premultiplied pixels into a stencil.
///
/// It is settled once, from the whole picture, and then looks only at nearby pixels, so any region gives the same.
struct MaskRule {
  /// Alpha from here up is as good as opaque.
  static let opaque: UInt8 = 250

  /// Set if the mask is not by alpha.
  let backdrop: Backdrop?
  /// The mask that cuts away whatever the picture was drawn on, paper or not.
  let cuttingMask: ImageMask
  private let shade: PaperShade?
  /// Whether there are translucent areas, or on a backdrop, paler ones.
  private let hasFaintAreas: Bool

  /// - Parameter isRaster: Whether this very picture is the only one that the rule will be given.
  init(for original: Picture, mask: ImageMask, isRaster: Bool = false, isLossy: Bool = false) {
    let found = Border(ofBackdropIn: original)
    cuttingMask = found.map { $0.whiteOfGaps == nil ? .luminance : .white } ?? .alpha
    let mayBeOnPaper = mask == .auto && !original.isPhotograph(ignoringPaper: true)
    shade = mayBeOnPaper && isRaster && found != nil ? PaperShade(of: original) : nil
    let picture = shade?.evened(original) ?? original
    let border = shade == nil ? found ?? Border(ofLetterboxIn: picture) : Border(ofBackdropIn: picture)

    let color: UInt32? =
      switch mask {
      case .auto: mayBeOnPaper ? border?.paper : nil
      case .alpha: nil
      case .luminance: (border ?? Border(of: picture)).median ?? Self.leastLikeColor(picture)
      case .white: border?.whiteOfGaps ?? border?.paper ?? .white
      }
    let backdrop = color.map { Backdrop($0, of: picture, along: border ?? Border(of: picture), isLossy: isLossy) }
    self.backdrop = backdrop
    hasFaintAreas = (backdrop?.strength(of: picture) ?? picture.map { $0.alpha }).hasTranslucentAreas(
      grain: backdrop?.isNoisy == true ? 16 : 1)
  }

  /// How many pixels along the edges of a stencil depend on what lies beyond them.
  var margin: Int { (hasFaintAreas ? Mask.solidifyingReach : 0) + (backdrop == nil ? 0 : 1) }

  func stencil(of original: Picture, keepingColors: Bool) -> Stencil {
    let picture = shade?.evened(original) ?? original
    let strength = backdrop?.strength(of: picture) ?? picture.map { $0.alpha }
    let coverage = hasFaintAreas ? strength.solidified(isNoisy: backdrop?.isNoisy == true) : strength
    if let backdrop {
      let coverage = backdrop.cleaned(coverage)
      return Stencil(coverage: coverage, ink: keepingColors ? backdrop.removed(from: picture, coverage: coverage) : nil)
    }
    if keepingColors { return Stencil(coverage: coverage, ink: picture) }
    return Stencil(coverage: coverage, ink: hasFaintAreas ? strength.map { UInt32(whiteAt: $0) } : nil)
  }

  /// For a picture that was drawn from an SVG file.
  func stencil(ofShapes picture: Picture, keepingColors: Bool = true) -> Stencil {
    stencil(of: picture, keepingColors: keepingColors).withoutSeams
  }

  /// White or black: whichever the picture stands out from more.
  private static func leastLikeColor(_ picture: Picture) -> UInt32 {
    picture.map { $0.contrast(on: .white) }.total >= picture.map { $0.contrast(on: .black) }.total ? .white : .black
  }
}
