import ReliefGraphics
import ReliefSystem

/// One repeat of a substance's grain, laid out as `Grain` says.
package struct GrainKey: CacheKey, Sendable {
  /// A table of more levels than this is too slow to make between two frames.
  private static let quickLevels: Int = 10

  private let substance: DepthSubstance
  /// It is 2 to this power texels wide.
  private let levels: Int

  /// - Parameters:
  ///   - substance: Whose patterns it adds up.
  ///   - pixels: How many the repeat is drawn over. What is finer than they can show is left out.
  package init(substance: DepthSubstance, pixels: Double) {
    self.substance = substance
    levels = Int(saturating: log2(pixels) + 0.4).clamped(to: 4...12)
  }

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Table {
    guard let background = cache.background, levels > Self.quickLevels else {
      return Table(picture(threads: cache.threads))
    }
    background.request(self) { [threads = cache.backgroundThreads] in Table(picture(threads: threads)) }
    throw RenderCache.NotReady()
  }

  package func picture(threads: Int) -> Picture {
    let size = PixelSize(width: 1 << levels, height: 1 << (levels - 1))
    let (tints, heights) = (Grid(size, threads: threads), Grid(size, threads: threads))
    for (seed, pattern) in substance.patterns.enumerated() {
      let noise = noise(of: pattern, seed: UInt32(seed), threads: threads)
      inParallel(parting: 0..<size.height, threads: threads) { rows in
        for y in rows { pattern.add(row: y, of: noise, tints: tints[y], heights: heights[y]) }
      }
    }
    // From thousandths of a repeat over two texels.
    let gain = Float(size.width) / 2000
    return Picture(width: size.width + 1, height: size.height + 1) { pixels in
      inParallel(parting: 0..<size.height + 1, threads: threads) { rows in
        for y in rows {
          let (tint, row, line) = (tints[y % size.height], heights[y % size.height], pixels + y * (size.width + 1))
          let (above, below) = (heights[(y + size.height - 1) % size.height], heights[(y + 1) % size.height])
          @inline(__always) func texel(_ left: Int, _ x: Int, _ right: Int) -> UInt32 {
            UInt32(
              levels: SIMD4(0.5 + tint[x], 0.5 + (row[left] - row[right]) * gain, 0.5 + (above[x] - below[x]) * gain, 1)
            )
          }
          for x in 1..<size.width - 1 { line[x] = texel(x &- 1, x, x &+ 1) }
          (line[0], line[size.width - 1]) = (texel(size.width - 1, 0, 1), texel(size.width - 2, size.width - 1, 0))
          line[size.width] = line[0]
        }
      }
    }
  }

  /// A grid is doubled again and again, and gains white noise at each of the pattern's levels. So a larger table has the
  /// same pattern, with finer detail.
  private func noise(of pattern: Pattern, seed: UInt32, threads: Int) -> Grid {
    let strengths = pattern.levels.map { pow(pattern.falloff, Float($0 - pattern.levels.lowerBound)) }
    let total = strengths.reduce(0) { $0 + $1 * $1 }.squareRoot()
    var grid = Grid(PixelSize(width: 2, height: 1))
    for level in 1...levels {
      if level > 1 { grid = grid.doubled(across: level > pattern.stretch + 1, threads: threads) }
      guard pattern.levels.contains(level) else { continue }
      // The finest level would shimmer as it turns, so it is weaker.
      let strength = strengths[level - pattern.levels.lowerBound] / total * (level == levels ? 0.6 : 1.5)
      inParallel(parting: 0..<grid.height, threads: grid.size.area > 1 << 16 ? threads : 1) { [grid] rows in
        for y in rows {
          let (row, key) = (grid[y], UInt32(y) &* 0x85EB_CA6B &+ (UInt32(level) &+ seed &* 16) &* 0x68E3_1DA5)
          for x in 0..<grid.width {
            var bits = UInt32(truncatingIfNeeded: x) &* 0x9E37_79B1 ^ key
            bits = (bits ^ bits >> 15) &* 0xC2B2_AE35
            bits = (bits ^ bits >> 13) &* 0x27D4_EB2F
            row[x] += Float(Int32(bitPattern: bits)) * (strength / 0x1p31)
          }
        }
      }
    }
    return grid.widened(to: 1 << levels, threads: threads)
  }
}

extension Grid {
  /// By straight lines between the cells' centres. Beyond each edge lies the opposite one.
  fileprivate func widened(to wider: Int, threads: Int) -> Grid {
    let parts = wider / width
    return Grid(PixelSize(width: wider, height: height), threads: threads) { y, row in
      let source = self[y]
      for x in 0..<width {
        let (here, left, right) = (source[x], source[(x &- 1) & (width &- 1)], source[(x &+ 1) & (width &- 1)])
        for part in 0..<parts {
          let offset = (Float(part) + 0.5) / Float(parts) - 0.5
          row[x &* parts &+ part] = here + (offset < 0 ? here - left : right - here) * offset
        }
      }
    }
  }
}

extension Pattern {
  fileprivate func add(
    row y: Int, of noise: Grid, tints: UnsafeMutablePointer<Float>, heights: UnsafeMutablePointer<Float>
  ) {
    let (row, below) = (noise[y], noise[(y + 1) % noise.height])
    @inline(__always) func add(_ value: (Int) -> Float) {
      for x in 0..<noise.width {
        let value = value(x)
        tints[x] += tint * value
        heights[x] += height * value
      }
    }
    @inline(__always) func unit(_ value: Float) -> Float { value > 0 ? value < 1 ? value : 1 : 0 }
    switch shape {
    case .clouds: add { row[$0] }
    case .spots(let threshold): add { unit((row[$0] - threshold) * 2.5) }
    case .veins(let width):
      add { x in
        // One that is finer than a texel is wider and fainter.
        let blurred = width + abs(below[x] - row[x])
        let near = unit(1 - abs(row[x]) / blurred)
        return near * near * width / blurred
      }
    case .rings(let count, let warp):
      let step = count / Float(noise.height)
      add { x in
        let years = (Float(y) + 0.5) * step + warp * row[x]
        let (season, pace) = (years - ((years + 0x1.8p23) - 0x1.8p23) + 0.5, abs(step + warp * (below[x] - row[x])))
        // Wood darkens slowly through a year, and then turns pale at once. Rings too close to show fade out.
        let late = season * season * unit((1 - season) / (0.1 + 1.5 * pace))
        return (late - 0.25) * unit(1.4 - 2.8 * pace)
      }
    }
  }
}
