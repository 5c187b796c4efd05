import ReliefGraphics

/// Undoes what picture editors leave behind.
extension Bitmap<UInt32> {
  var tidied: Picture { isHardCut && !isPixelArt ? withoutWhiteFringe : self }

  private var isHardCut: Bool { pixels.allSatisfy { $0.alpha == 0 || $0.alpha == 255 } }

  /// Whether its pixels are meant as squares: it is tiny, and has too few colours to be antialiased.
  var isPixelArt: Bool { Swift.max(width, height) <= 64 && isHardCut && Set(pixels).count <= 16 }

  /// A wand or a GIF cuts artwork from white paper with the blended pixels of its outline still opaque. This gives them
  /// back their transparency, if much of the outline is like that.
  private var withoutWhiteFringe: Picture {
    guard width > 4, height > 4 else { return self }
    let rim = map { $0.alpha }.lowest(within: 1)
    func darkness(_ pixel: UInt32) -> SIMD4<Float> {
      pixel == 0 ? .zero : SIMD4(UInt32.white.channels &- pixel.channels)
    }
    var (result, length, blends) = (self, 0, 0)
    for index in pixels.indices where rim.pixels[index] == 0 && pixels[index] != 0 {
      let (x, y) = ((index % width).clamped(to: 2...width - 3), (index / width).clamped(to: 2...height - 3))
      let around = (0..<25).lazy.map { self[x + $0 % 5 - 2, y + $0 / 5 - 2] }
      let color = around.max { darkness($0).sum() < darkness($1).sum() } ?? 0
      let (own, full) = (darkness(pixels[index]), darkness(color))
      let share = (own.sum() / full.sum()).clamped(to: 0...1)
      length += 1
      guard full.max() > 48, (own - share * full).length < 24 else { continue }
      result.pixels[index] = color.faded(to: UInt8((255 * share).rounded()))
      if (0.03...0.9).contains(share) { blends += 1 }
    }
    return 3 * blends > length ? result : self
  }
}
