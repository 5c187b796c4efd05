import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// The heights of a field in coarse cells, at several blurs, from which its sky and its sun are found.
struct Terrain {
  /// Texels on a side of a cell.
  let cell: Int
  /// In texels.
  let lowest: Float
  let range: Float
  /// From 0 to 1: the least height within a cell's width of its centre. No wall shades itself from these.
  private let floors: Grid
  /// For each eight cells of a row, whether any mean is above them.
  private let isSheltered: Buffer<Bool>
  /// The mean heights, each blurred about twice as far as the last. Deviations are in texels.
  private var blurs: [(heights: Grid, deviation: Float)] = []

  init(_ heights: Grid, cell: Int, lowest: Float, range: Float, threads: Int) {
    (self.cell, self.lowest, self.range) = (cell, lowest, range)
    let size = PixelSize(width: (heights.width / cell + 7) / 8 * 8, height: heights.height / cell)
    // Folds the texels of each cell, and those within a margin, down and then across.
    @inline(__always) func folded(margin: Int, _ fold: (Float, Float) -> Float, gain: Float) -> Grid {
      Grid(size, threads: threads) { y, row in
        withUnsafeTemporaryAllocation(of: Float.self, capacity: heights.width) { buffer in
          let line = buffer.baseAddress.unsafelyUnwrapped
          line.update(from: heights[y * cell - margin], count: heights.width)
          for step in 1..<cell + 2 * margin {
            let next = heights[y * cell - margin + step]
            for x in 0..<heights.width { line[x] = fold(line[x], next[x]) }
          }
          for x in 0..<size.width {
            let first = line + min(max(x &* cell &- margin, 0), heights.width &- cell &- 2 &* margin)
            var value = first[0]
            for step in 1..<cell &+ 2 &* margin { value = fold(value, first[step]) }
            row[x] = (value * gain - lowest) / range
          }
        }
      }
    }
    floors = folded(margin: (cell + 1) / 2, { $0 < $1 ? $0 : $1 }, gain: 1)
    isSheltered = Buffer(zeros: size.area / 8)
    var (blurred, step, variance) = (folded(margin: 0, +, gain: 1 / Float(cell * cell)), 1, Float(0.1))
    repeat {
      blurred = blurred.blurred(step: step, threads: threads)
      variance += Float(step * step)
      blurs.append((blurred, variance.squareRoot() * Float(cell)))
      step *= 2
    } while variance.squareRoot() * Float(cell) < 0.7 * range && step < 256
    for (heights, deviation) in blurs {
      let (means, lows, least) = (heights[0], floors[0], Baking.leastSteepness * deviation / range / 2)
      for run in 0..<isSheltered.count where !isSheltered.start[run] {
        isSheltered.start[run] = (8 * run..<8 * run + 8).contains { means[$0] - lows[$0] > least }
      }
    }
  }

  var bytes: Int { floors.bytes * (1 + blurs.count) }

  /// For each texel, from how steeply the mean heights around it rise above its own.
  func findHiddenSky(over heights: Grid, threads: Int, _ receive: (_ y: Int, _ row: UnsafePointer<Float>) -> Void) {
    let (width, cells) = (heights.width, floors.width)
    inParallel(parting: 0..<heights.height, threads: threads) { rows in
      let work = Grid(PixelSize(width: max(width, cells * cell) + 2 * cell + 2, height: 3))
      let (line, fine, sum) = (work[0] + 1, work[1], work[2])
      for y in rows {
        sum.update(repeating: 0, count: width)
        let (place, own) = ((Float(y) + 0.5) / Float(cell) - 0.5, heights[y])
        let down = place - place.rounded(.down)
        for (blurred, deviation) in blurs {
          let (above, below) = (blurred[Int(place.rounded(.down))], blurred[Int(place.rounded(.down)) + 1])
          for x in 0..<cells { line[x] = (above[x] + (below[x] - above[x]) * down) * range + lowest }
          (line[-1], line[cells], line[cells + 1]) = (line[0], line[cells - 1], line[cells - 1])
          for part in 0..<cell {
            let offset = (Float(part) + 0.5) / Float(cell) - 0.5
            let (left, share) = offset < 0 ? (line - 1, offset + 1) : (line, offset)
            for x in 0...cells { fine[x &* cell &+ part] = left[x] + (left[x &+ 1] - left[x]) * share }
          }
          for x in 0..<width {
            let steepness = (fine[x] - own[x]) * (1 / deviation) - Baking.leastSteepness
            sum[x] += steepness > 0 ? steepness * steepness : 0
          }
        }
        for x in 0..<width { sum[x] = Baking.mostHidden * (sum[x] / (sum[x] + Baking.hidingSteepness)).squareRoot() }
        receive(y, sum)
      }
      withExtendedLifetime(work) {}
    }
  }

  /// What most nearly hides the sun from each cell. It follows the tilt, so it is found for each frame.
  func horizons(of sun: Sun, softness: Double, cache: RenderCache) -> (texels: Buffer<UInt32>, size: PixelSize) {
    let (size, slant) = (floors.size, sun.drift.length)
    let blur = (Baking.probeBlur * Float(softness)).clamped(to: 0.03...0.2)
    var probes: [HorizonJob.Probe] = []
    var distance = 1.5 * Float(cell)
    let longestShadow = 2 * (slant + sun.spread)
    // Their places do not depend on the pose, so nothing jumps as it glides.
    while distance < min(Baking.margin, longestShadow) * range + 2 * Float(cell) {
      let level = blurs.last { $0.deviation <= 1.4 * blur * distance }
      // Both a blur and the least of some heights put an edge farther off than it is.
      let edge =
        distance
        - (level.map { Baking.blurredEdge * $0.deviation } ?? Float((cell + 1) / 2 + cell)
          + min(Float(cell) / 2, distance / 16))
      probes.append(
        HorizonJob.Probe(
          heights: (level?.heights ?? floors)[0], offset: sun.drift * (distance / max(slant, 1e-6) / Float(cell)),
          distance: (max(edge, 0.5) / (Lighting.reach * range)).clamped(to: 1e-3...1)))
      distance += max(Float(cell), 1.1 * blur * distance)
    }
    let texels = Buffer<UInt32>(zeros: size.area + size.width + 1)
    probes.withUnsafeBufferPointer { probes in
      let job = HorizonJob(
        floors: floors[0], isSheltered: isSheltered.start, probes: probes,
        handicap: Baking.handicap * Float(cell) / (Lighting.reach * range),
        longestShadow: longestShadow / Lighting.reach,
        width: size.width, height: size.height)
      inParallel(parting: 0..<size.height, threads: cache.threads(for: size.area)) { rows in
        for y in rows { cache.kernels.findHorizons(job, y, texels.start + y * size.width) }
      }
    }
    return (texels, size)
  }
}
