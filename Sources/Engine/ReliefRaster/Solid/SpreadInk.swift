import ReliefGraphics

/// A mask whose ink is not cut to its outline, but spreads a little beyond it. A wall stands on the outline itself,
/// and takes its colour from there.
struct SpreadInkKey: CacheKey {
  private static let reach: Int = 3
  private static let block: Int = 4

  var mask: MaskKey

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> TextureBuffer {
    let source = try cache.value(for: mask)
    let (reach, block) = (Self.reach, Self.block)
    // Every pixel that is changed has all of its neighbours in the stencil.
    let region = source.inkedRegion.expanded(by: 2 * reach + block)
    var stencil = source.stencil(of: region)
    var changes: [(index: Int, color: UInt32)] = []
    let neighbors = Self.neighbors(width: region.width)
    for top in stride(from: reach, through: region.height - reach - block, by: block) {
      for left in stride(from: reach, through: region.width - reach - block, by: block) {
        let area = PixelRect(x: region.x + left, y: region.y + top, width: block, height: block)
        guard source.uniformLevel(in: area.expanded(by: reach)) == nil else { continue }
        for index in (top..<top + block).lazy.flatMap({ $0 * region.width + left..<$0 * region.width + left + block }) {
          if let color = stencil.uncutColor(at: index, neighbors: neighbors) { changes.append((index, color)) }
        }
      }
    }
    for change in changes { stencil.ink?.pixels[change.index] = change.color }
    return TextureBuffer(stencil, region: region, zoom: mask.zoom)
  }

  /// As steps in a bitmap, from the pixel itself outwards.
  private static func neighbors(width: Int) -> [Int] {
    let steps = (-reach...reach).flatMap { y in (-reach...reach).map { x in (x: x, y: y) } }
    return steps.sorted { $0.x * $0.x + $0.y * $0.y < $1.x * $1.x + $1.y * $1.y }.map { $0.y * width + $0.x }
  }
}

extension Stencil {
  /// That of the nearest pixel that is well covered, or else of the most covered, with its coverage divided out.
  /// Nil if that changes nothing.
  fileprivate func uncutColor(at index: Int, neighbors: [Int]) -> UInt32? {
    guard coverage.pixels[index] < 255 else { return nil }
    var best = (index: index, covered: UInt8(0))
    coverage.reading { levels in
      for step in neighbors where levels[index &+ step] > best.covered {
        best = (index &+ step, levels[index &+ step])
        if best.covered >= 224 { break }
      }
    }
    guard best.covered > 0, let color = ink?.pixels[best.index] else { return nil }
    return UInt32(channels: color.channels &* 255 / Int32(best.covered))
  }
}
