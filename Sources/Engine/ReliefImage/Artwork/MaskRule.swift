import ReliefGraphics
import ReliefSystem

/// The rule that turns one artwork's premultiplied pixels into a stencil.
///
/// It is settled once, from the whole picture, and then looks only at nearby pixels, so any region gives the same.
struct MaskRule {
  /// Alpha from here up is as good as opaque.
  static let opaque: UInt8 = 250

  /// Set if the mask is by luminance.
  let backdrop: Backdrop?
  /// What was chosen and what changes it, if the picture itself left that in doubt.
  private var guess: (choice: String, remedy: String)?
  /// Whether there are translucent areas, or under a luminance mask, paler ones.
  private let hasFaintAreas: Bool

  init(for picture: Picture, mask: ImageMask, isLossy: Bool = false) {
    var backdrop: Backdrop?
    if mask == .luminance {
      let border = Border(of: picture)
      backdrop = Backdrop(border.median ?? Self.leastLikeColor(picture), of: picture, along: border, isLossy: isLossy)
    } else if mask == .auto, let border = Self.borderOfBackdrop(in: picture), let median = border.median {
      let gaps = Border.matches(median, .white) ? nil : border.whiteOfGaps
      backdrop = Backdrop(gaps ?? median, of: picture, along: border, isLossy: isLossy)
      guess = Self.guess(taking: gaps ?? median, along: border, isGaps: gaps != nil)
    }
    self.backdrop = backdrop
    hasFaintAreas = (backdrop?.strength(of: picture) ?? picture.map { $0.alpha }).hasTranslucentAreas
  }

  /// How many pixels along the edges of a stencil depend on what lies beyond them.
  var margin: Int { (hasFaintAreas ? Mask.solidifyingReach : 0) + (backdrop == nil ? 0 : 1) }

  func warnings(about path: String) -> [ReliefError] {
    guess.map { [ReliefError(file: path, $0.choice, fix: $0.remedy)] } ?? []
  }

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

  /// For a picture that was drawn from an SVG file.
  func stencil(ofShapes picture: Picture, keepingColors: Bool = true) -> Stencil {
    stencil(of: picture, keepingColors: keepingColors).withoutSeams
  }

  /// A picture has a backdrop if it is opaque, or is so but for a thin margin around a white one.
  private static func borderOfBackdrop(in picture: Picture) -> Border? {
    func isOpaque(inset: Int) -> Bool {
      (inset..<picture.height - inset).allSatisfy { y in
        picture.pixels[y * picture.width + inset..<(y + 1) * picture.width - inset].allSatisfy { $0.alpha >= opaque }
      }
    }
    if isOpaque(inset: 0) {
      let outermost = Border(of: picture)
      // Where a crop meets the ink, the outermost pixels are a blend of ink and backdrop.
      let isPlain = outermost.median.map(outermost.isPlain) == true
      return isPlain ? outermost : Border(of: picture, inset: min(2, min(picture.width, picture.height) / 16))
    }
    let inset = min(max(picture.width, picture.height) / 40 + 1, min(picture.width, picture.height) / 8)
    guard isOpaque(inset: inset) else { return nil }
    let border = Border(of: picture, inset: inset)
    let middle = picture.cropped(to: PixelRect(picture.size).expanded(by: -inset), outside: 0)
    // A white square with nothing on it is a shape.
    return border.share(of: .white) > 0.5 && middle.pixels.contains { !Border.matches($0, .white) } ? border : nil
  }

  /// Only a plain white or black backdrop is certainly no part of the artwork.
  private static func guess(taking color: UInt32, along border: Border, isGaps: Bool) -> (String, String)? {
    if border.isPlain(color) && (Border.matches(color, .white) || Border.matches(color, .black)) { return nil }
    let choice = "it has no transparency, so \(color.hexColor) was taken for its backdrop and cut away"
    let second = isGaps ? ", and --mask luminance cuts away the usual colour of its border instead" : ""
    return (choice, "--mask alpha keeps the whole picture\(second).")
  }

  /// White or black: whichever the picture stands out from more.
  private static func leastLikeColor(_ picture: Picture) -> UInt32 {
    picture.map { $0.contrast(on: .white) }.total >= picture.map { $0.contrast(on: .black) }.total ? .white : .black
  }
}
