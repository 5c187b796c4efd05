import ReliefGraphics
import ReliefSystem

/// Which region each pixel is in. Regions are seeded where the colour is even, grown over their edges, and then joined
/// wherever the border between them is not clear.
final class Regions {
  /// Empty pixels on each side, so that no look at a neighbour needs a check.
  static let margin: Int = 4
  /// The least difference, in levels, that makes a border.
  private static let clear: Float = 22
  private static let mostRegions: Int = 500

  let width: Int
  let count: Int
  /// How many pixels the source's finest detail covers.
  let blur: Double
  let coverage: UnsafeMutablePointer<UInt8>
  /// The region of each pixel. The outside is 0, and -1 is still to be settled.
  let labels: UnsafeMutablePointer<Int32>
  /// The ink as if it covered the whole pixel, and the colour of the seed that each pixel grew from.
  let colors: UnsafeMutablePointer<UInt32>
  let tones: UnsafeMutablePointer<UInt32>
  private var groups: Groups = Groups(count: 1)
  /// Each region's area and the sum of its colours.
  private var totals: [(area: Float, color: SIMD4<Float>)] = []

  /// - Parameter step: How many of the stencil's pixels make one of these, each way.
  init(of stencil: Stencil, step: Int, blur: Double, hasColors: Bool) {
    let (columns, rows) = ((stencil.coverage.width + step - 1) / step, (stencil.coverage.height + step - 1) / step)
    (width, self.blur) = (columns + 2 * Self.margin, blur)
    count = width * (rows + 2 * Self.margin)
    (coverage, labels) = (.allocate(capacity: count), .allocate(capacity: count))
    (colors, tones) = (.allocate(capacity: count), .allocate(capacity: count))
    read(stencil, step: step, columns: columns, rows: rows)
    guard stencil.ink != nil else {
      seed(where: { _ in true }, joining: { _, _ in true })
      return
    }
    closeHairlines()
    if hasColors { seedEvenColors() }
    for isLast in [false, true] {
      grow()
      seed(where: { _ in true }, joining: { _, _ in true })
      let seams = joinUnclear(survey())
      relabel(dissolving: isLast ? [] : slivers(among: seams, keyline: max(8 / Double(step), 1.6 * blur)))
    }
  }

  deinit {
    coverage.deallocate()
    labels.deallocate()
    colors.deallocate()
    tones.deallocate()
  }

  func color(of region: Int) -> RGBA {
    guard region < totals.count else { return .white }
    let mean = SIMD4<Double>(mean(of: region))
    return RGBA(SIMD3(mean.z, mean.y, mean.x) / max(mean.w, 1), alpha: mean.w / 255)
  }

  func mean(of region: Int) -> SIMD4<Float> { totals[region].color / max(totals[region].area, 1) }

  private func read(_ stencil: Stencil, step: Int, columns: Int, rows: Int) {
    let (coverage, labels, colors, count) = (coverage, labels, colors, count)
    func place<Pixel>(_ bitmap: Bitmap<Pixel>, in plane: UnsafeMutablePointer<Pixel>, mean: (SIMD4<Int32>) -> Pixel)
    where Pixel: FixedWidthInteger {
      plane.initialize(repeating: 0, count: count)
      bitmap.reading { input in
        for y in 0..<rows {
          let row = plane + (y + Self.margin) * width + Self.margin
          if step == 1 { row.update(from: input + y * columns, count: columns) }
          for x in 0..<(step == 1 ? 0 : columns) {
            var sum = SIMD4<Int32>(repeating: Int32(step * step / 2))
            for v in y * step..<min(y * step + step, bitmap.height) {
              for u in x * step..<min(x * step + step, bitmap.width) {
                sum &+= UInt32(truncatingIfNeeded: input[v &* bitmap.width &+ u]).channels
              }
            }
            row[x] = mean(SIMD4(SIMD4<Float>(sum) / Float(step * step)))
          }
        }
      }
    }
    place(stencil.coverage, in: coverage) { UInt8(truncatingIfNeeded: $0.x) }
    for p in 0..<count { labels[p] = coverage[p] < 128 ? 0 : -1 }
    guard let ink = stencil.ink else { return }
    place(ink, in: colors) { UInt32(channels: $0) }
    for p in 0..<count where coverage[p] != 0 && colors[p].alpha != 255 {
      colors[p] = UInt32(channels: pointwiseMin(colors[p].channels &* 255 / Int32(coverage[p]), SIMD4(repeating: 255)))
      // What can hardly be seen is dust.
      if colors[p].alpha < 16 { (labels[p], coverage[p]) = (0, 0) }
    }
    tones.initialize(from: colors, count: count)
  }

  /// Visits each pixel whose label differs from the next one across or down, with the step to that one.
  @inline(__always)
  func forEachCrack(_ visit: (Int, Int) -> Void) {
    let (labels, width) = (labels, width)
    for start in stride(from: 0, to: count - width - 16, by: 16) {
      var changes: Int32 = 0
      for p in start..<start &+ 16 { changes |= (labels[p] ^ labels[p &+ 1]) | (labels[p] ^ labels[p &+ width]) }
      guard changes != 0 else { continue }
      for p in start..<start + 16 {
        if labels[p] != labels[p + 1] { visit(p, 1) }
        if labels[p] != labels[p + width] { visit(p, width) }
      }
    }
  }

  /// Fills the long, thin gaps between shapes that were meant to abut, but not the tips of notches.
  private func closeHairlines() {
    var narrow: Set<Int> = []
    forEachCrack { p, step in
      guard labels[p] != 0, let gap = (1...2).first(where: { labels[p + ($0 + 1) * step] != 0 }) else { return }
      let open = (0...gap + 1).reduce(0) { $0 + 255 - Int(coverage[p + $1 * step]) }
      if open < 460 { narrow.formUnion((1...gap).map { p + $0 * step }) }
    }
    while let first = narrow.popFirst() {
      var (line, next) = ([first], 0)
      while next < line.count {
        for near in 0..<25 { narrow.remove(line[next] + (near / 5 - 2) * width + near % 5 - 2).map { line.append($0) } }
        next += 1
      }
      for p in line where line.count > 24 { (labels[p], coverage[p]) = (-1, 128) }
    }
  }

  /// Makes new regions of the unsettled pixels that pass a test.
  @inline(__always)
  private func seed(where isSeed: (Int) -> Bool, joining joins: (Int, Int) -> Bool) {
    let (labels, width, first) = (labels, width, Int32(groups.count))
    for p in width..<count where labels[p] < 0 && isSeed(p) {
      let left = labels[p &- 1] >= first && joins(p, p &- 1) ? labels[p &- 1] : 0
      let above = labels[p &- width] >= first && joins(p, p &- width) ? labels[p &- width] : 0
      labels[p] = left != 0 ? left : above != 0 ? above : Int32(groups.add())
      if left != above && left != 0 && above != 0 {
        groups.join(Int(left), to: Int(above))
        labels[p] = above
      }
    }
    if groups.count > first { relabel(dissolving: []) }
  }

  /// A seed is any pixel that is not on a slope between two colours, so the crest of a thin stroke is one.
  private func seedEvenColors() {
    let (colors, coverage, width) = (colors, coverage, width)
    let noise = stride(from: 0, to: count - 1, by: 211).filter { coverage[$0] == 255 }
      .map { colors[$0].distance(to: colors[$0 + 1]) }.sorted()
    let even = 2.5 + min(noise.isEmpty ? 0 : 1.5 * noise[noise.count / 2], 12)
    @inline(__always) func isSlope(_ p: Int, _ step: Int) -> Bool {
      guard colors[p] != colors[p &- step], colors[p] != colors[p &+ step] else { return false }
      let (before, after) = (colors[p].levels - colors[p - step].levels, colors[p + step].levels - colors[p].levels)
      return min(before.contrast, after.contrast) > even && (before * after).sum() > 0
        && min(coverage[p - step], coverage[p + step]) > 0
    }
    seed(
      where: { coverage[$0] > 240 && !isSlope($0, 1) && !isSlope($0, width) },
      joining: { colors[$0] == colors[$1] || colors[$0].distance(to: colors[$1]) <= even })
  }

  /// Gives each unsettled pixel to the region that reaches it through the most similar colours.
  private func grow() {
    var queue = [[(from: Int32, to: Int32)]](repeating: [], count: 512)
    var (cost, waiting) = (0, 0)
    func offer(_ from: Int, _ to: Int) {
      guard labels[from] > 0, labels[to] < 0 else { return }
      queue[(cost + 8 + Int(tones[from].distance(to: colors[to]))) % 512].append((Int32(from), Int32(to)))
      waiting += 1
    }
    forEachCrack { p, step in labels[p] < 0 ? offer(p + step, p) : offer(p, p + step) }
    while waiting > 0 {
      cost += 1
      while let (from, to) = queue[cost % 512].popLast().map({ (Int($0.from), Int($0.to)) }) {
        waiting -= 1
        guard labels[to] < 0 else { continue }
        (labels[to], tones[to]) = (labels[from], tones[from])
        for step in 0..<4 { offer(to, to + (step < 2 ? 1 : width) * (step % 2 * 2 - 1)) }
      }
    }
  }

  /// For each pair of neighbours, the length of their border and the sum of its inverse contrasts.
  private typealias Seams = [(pair: SIMD2<Int>, sums: SIMD2<Float>)]

  private func survey() -> Seams {
    let (labels, tones) = (labels, tones)
    totals = Array(repeating: (0, .zero), count: groups.count)
    var seams: [SIMD2<Int>: SIMD2<Float>] = [:]
    var start = 0
    func slope(_ p: Int) -> Float {
      SIMD2(colors[p - 1].distance(to: colors[p + 1]), colors[p - width].distance(to: colors[p + width])).length
    }
    forEachCrack { p, step in
      let (a, b) = (Int(labels[p]), Int(labels[p + step]))
      if step == 1 {
        // Three samples stand for a run.
        let sum = (0..<3).reduce(SIMD4<Float>.zero) { $0 + tones[start + (p - start) * (2 * $1 + 1) / 6].levels }
        totals[a].area += Float(p + 1 - start)
        totals[a].color += sum * Float(p + 1 - start) / 3
        start = p + 1
      }
      // Shading changes the colour too, but slowly.
      let contrast =
        min(a, b) == 0
        ? 255 : min(tones[p].distance(to: tones[p + step]), max(slope(p), slope(p + step)) * Float(1 + blur))
      seams[SIMD2(min(a, b), max(a, b)), default: .zero] += SIMD2(1, 1 / max(contrast, 6))
    }
    return Self.sorted(seams)
  }

  private static func sorted(_ seams: [SIMD2<Int>: SIMD2<Float>]) -> Seams {
    seams.map { ($0.key, $0.value) }.sorted { ($0.pair.x, $0.pair.y) < ($1.pair.x, $1.pair.y) }
  }

  /// Each region joins the larger neighbour that it differs least from, so that no speck bridges a clear border. The
  /// harmonic mean of the contrast is low for a border that fades out.
  private func joinUnclear(_ seams: Seams) -> Seams {
    var seams = seams
    while true {
      var hasJoined = [Bool](repeating: false, count: groups.count)
      let unclear = seams.filter { $0.sums.x < Self.clear * $0.sums.y }
        .sorted { $0.sums.x * $1.sums.y < $1.sums.x * $0.sums.y }
        .map { totals[$0.pair.x].area < totals[$0.pair.y].area ? ($0.pair.x, $0.pair.y) : ($0.pair.y, $0.pair.x) }
      guard !unclear.isEmpty else { return seams }
      for (small, large) in unclear where !hasJoined[small] {
        hasJoined[small] = true
        let root = groups.root(of: large)
        totals[root] = (totals[root].area + totals[small].area, totals[root].color + totals[small].color)
        groups.join(small, to: root)
      }
      seams = Self.sorted(
        seams.reduce(into: [:]) { joined, seam in
          let (a, b) = (groups.root(of: seam.pair.x), groups.root(of: seam.pair.y))
          if a != b { joined[SIMD2(min(a, b), max(a, b)), default: .zero] += seam.sums }
        })
    }
  }

  /// The specks, the lines too fine to stand, and the keylines: thin, and between two different things.
  private func slivers(among seams: Seams, keyline: Double) -> [Int] {
    var contacts = [[(other: Int, length: Float)]](repeating: [], count: groups.count)
    for (pair, sums) in seams {
      contacts[pair.x].append((pair.y, sums.x))
      contacts[pair.y].append((pair.x, sums.x))
    }
    let touching = contacts.indices.dropFirst().filter { contacts[$0].contains { $0.other > 0 } }
    let largest = touching.map { totals[$0].area }.sorted(by: >).dropFirst(Self.mostRegions).first ?? 0
    return touching.filter { region in
      let perimeter = contacts[region].reduce(0) { $0 + $1.length }
      // Steps along a grid are a fifth longer than the line that they follow.
      let stroke = Double(2.4 * totals[region].area / perimeter)
      if totals[region].area <= max(largest, Float(20 + 4 * blur * blur)) || stroke < max(2, 0.9 * blur) { return true }
      guard stroke < keyline, let main = contacts[region].max(by: { $0.length < $1.length })?.other else {
        return false
      }
      let alike = contacts[region].filter { other, _ in
        guard min(other, main) > 0 else { return other == main }
        return (mean(of: other) - mean(of: main)).contrast < 0.4 * (mean(of: other) - mean(of: region)).contrast
      }
      return alike.reduce(0) { $0 + $1.length } < 0.7 * perimeter
    }
  }

  private func relabel(dissolving dissolved: [Int]) {
    var fates = [Int32](repeating: 0, count: groups.count)
    for region in dissolved { fates[region] = -1 }
    let map = [-1] + (0..<groups.count).map { groups.root(of: $0) }.map { fates[$0] < 0 ? -1 : Int32($0) }
    let labels = labels
    map.withUnsafeBufferPointer { for p in 0..<count { labels[p] = $0[Int(labels[p]) &+ 1] } }
  }
}

extension UInt32 {
  var levels: SIMD4<Float> { SIMD4(channels) }

  func distance(to other: UInt32) -> Float { (levels - other.levels).contrast }
}

extension SIMD4<Float> {
  /// How large a difference of blue, green, red and alpha looks.
  var contrast: Float { (self * self * SIMD4(0.2, 0.5, 0.3, 0.3)).sum().squareRoot() }
}
