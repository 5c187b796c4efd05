import ReliefGraphics

/// A mask whose ink is not cut to its outline, but spreads a little beyond it. A wall stands on the outline itself,
/// and takes its colour from there.
struct SpreadInkKey: CacheKey {
  var mask: MaskKey

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    let stencil = try cache.value(for: mask).stencil
    let area = PixelRect(stencil.coverage.size).expanded(by: 3)
    let coverage = stencil.coverage.cropped(to: area, outside: 0)
    // Each pixel takes the colour of the most covered one nearby, with that coverage divided out.
    var best = coverage
    var ink = stencil.ink?.cropped(to: area, outside: 0)
    for step in [(1, 0), (-1, 0), (0, 1), (0, -1), (2, 0), (-2, 0), (0, 2), (0, -2)] {
      let shifted = PixelRect(x: step.0, y: step.1, width: area.width, height: area.height)
      let other = best.cropped(to: shifted, outside: 0)
      let isBetter = best.combined(with: other) { $1 > $0 && $0 < 224 }
      ink = ink.map { $0.combined(with: $0.cropped(to: shifted, outside: 0), isBetter) { $2 ? $1 : $0 } }
      best = best.combined(with: other, isBetter) { $2 ? $1 : $0 }
    }
    let uncut = ink?.combined(with: best) { color, covered in
      covered &- 1 < 254 ? UInt32(channels: color.channels &* 255 / Int32(covered)) : color
    }
    return TextureBuffer(Stencil(coverage: coverage, ink: uncut), region: mask.region.expanded(by: 3), zoom: mask.zoom)
  }
}
