import ReliefKernelTypes

// Artwork in its own colours. Most of a logo is flat colour, which is read once for a tile or a block.
extension Survey {
  @inline(__always)
  mutating func examineInk(of shape: FilledShape, shift: SIMD2<Float>, over footprints: Footprints) {
    flatInk = 0
    if let ink = shape.ink, var detail = shape.detailTexture {
      detail.offset += shift * detail.scale
      flatInk = ~footprints.cover(of: detail).any
      inks = Texels(of: detail, at: footprints.topLeft).nearest(of: ink)
    }
    // Flat tiles that touch share some texels, and so their colour.
    if case .color = shape.fill { detailed |= ~flatInk } else { detailed = 0xFF }
  }
}

extension TileContext {
  /// The shape as one fill, if its ink is the same all over the tile.
  @inline(__always)
  func flatInk(of shape: UnsafePointer<FilledShape>) -> Fill? {
    guard case .color(let color) = shape.pointee.fill, isAmong(survey.pointee.flatInk) else { return nil }
    let ink = Words(repeating: survey.pointee.inks[lane])
    @inline(__always) func level(_ channel: Int) -> Float { Texels.channel(channel, of: ink)[0] / 255 }
    return .color(color * SIMD4(level(0), level(1), level(2), level(3)))
  }

  /// Replaces the contents of `tile`. If `isCut`, the shape's coverage must have been sampled.
  @inline(never)
  func shadeInk(
    _ tile: inout Tile, of shape: UnsafePointer<FilledShape>, shadows: ShadowStage, shown: RunSet, isCut: Bool,
    scratch: Scratch
  ) {
    let pixels = tile.pixels
    sampleInk(of: shape, shown: shown, into: pixels, scratch: scratch)

    var overlay = Tile(pixels: scratch.overlay)
    let none = ShadowStage(UnsafeBufferPointer(start: nil, count: 0), over: self, scratch: scratch)
    shade(&overlay, fill: shape.pointee.fill, shadows: none, scratch: scratch)
    tile.replace(on: .everyPixel, hasRamp: overlay.hasRamp || shadows.count > 0)
    if overlay.flat != .one {
      overlay.refine(to: .everyPixel)
      for slot in shown { pixels[slot] = Colors { pixels[slot][$0] * overlay.pixels[slot][$0] } }
    }

    guard shadows.count > 0 else { return }
    shade(&overlay, fill: .color(.zero), shadows: shadows, shown: shown, scratch: scratch)
    overlay.refine(to: .everyPixel)
    for slot in shown {
      let shadow = overlay.pixels[slot]
      let (share, kept) = (isCut ? scratch.coverage[slot] : Lanes(1), 1 - shadow.alpha)
      pixels[slot] = Colors { multiplyAdd(shadow[$0], share, pixels[slot][$0] * kept) }
    }
  }

  @inline(__always)
  private func sampleInk(
    of shape: UnsafePointer<FilledShape>, shown: RunSet, into pixels: UnsafeMutablePointer<Colors>, scratch: Scratch
  ) {
    guard let ink = shape.pointee.ink else { return }
    let mask = shape.pointee.mask
    var detailed = shown
    if let detail = shape.pointee.detailTexture {
      let blocks = Blocks(over: self)
      detailed = blocks.cover(of: detail).some.intersection(shown)
      // The ink of block b is in lane b.
      let inks = Texels(of: mask, at: blocks.centers).nearest(of: ink)
      scratch.overlay.pointee = Colors { Texels.channel($0, of: inks) / 255 }
      let lanes = UnsafeRawPointer(scratch.overlay).assumingMemoryBound(to: Float.self)
      for slot in shown.subtracting(detailed) {
        pixels[slot] = Colors { Lanes(lanes[8 &* $0 &+ 2 &* (slot &>> 3) &+ slot & 1]) }
      }
    }
    for slot in RunSet.all.subtracting(shown) { pixels[slot] = Colors(.zero) }
    Samples(detailed, over: self, scratch: scratch).average(span: mask.tapSpan, into: pixels) {
      Texels(of: mask, at: $0).colors(of: ink)
    }
  }
}

extension FilledShape {
  /// A texture that is empty wherever the ink is flat.
  @inline(__always) var detailTexture: Texture? {
    guard let inkDetail else { return nil }
    var texture = mask
    texture.occupancy = inkDetail
    return texture
  }
}
