import ReliefKernelTypes

/// Paints the stale tiles of each row that `nextRow` hands out.
package func paint(_ job: Job, nextRow: () -> Int?) {
  let painter = Painter(job)
  while let row = nextRow() { painter.paint(row: row) }
}

/// One thread's painter. A tile goes through every pass while it is in the fastest cache, and is written once.
private struct Painter: ~Copyable {
  /// A pass that shows in the tile at hand.
  private struct Visit {
    let pass: UnsafePointer<Pass>
    let footprint: Footprint
    let cover: Cover
  }

  private let job: Job
  private let output: Output
  private let coverage: Coverage
  private let candidates: UnsafeMutablePointer<UnsafePointer<Pass>>
  private let visits: UnsafeMutablePointer<Visit>
  private let terms: UnsafeMutablePointer<Shader.Term>
  /// A spare for shading into, then the picture, then one for each open group.
  private let tiles: UnsafeMutablePointer<Tile>

  init(_ job: Job) {
    var (depth, deepest, casts) = (0, 0, 0)
    for pass in job.passes {
      depth += pass.kind.depthChange
      (deepest, casts) = (max(deepest, depth), max(casts, pass.casts.count))
    }
    self.job = job
    output = Output(to: job.surface, isOpaque: job.background.w == 1)
    coverage = Coverage(shares: .allocate(capacity: Tile.vectors))
    candidates = .allocate(capacity: job.passes.count)
    visits = .allocate(capacity: job.passes.count)
    terms = .allocate(capacity: casts)
    tiles = .allocate(capacity: deepest + 2)
    // Aligned to cache lines, which a vector would otherwise straddle half of the time.
    let bytes = (deepest + 2) * Tile.vectors * MemoryLayout<Colors>.stride
    let pixels = UnsafeMutableRawPointer.allocate(byteCount: bytes, alignment: 64).assumingMemoryBound(to: Colors.self)
    for index in 0..<deepest + 2 { tiles[index] = Tile(pixels: pixels + index * Tile.vectors) }
  }

  deinit {
    tiles.pointee.pixels.deallocate()
    tiles.deallocate()
    terms.deallocate()
    visits.deallocate()
    candidates.deallocate()
    coverage.shares.deallocate()
  }

  func paint(row: Int) {
    var candidateCount = 0
    for index in 0..<job.passes.count {
      let pass = job.passes.baseAddress.unsafelyUnwrapped + index
      guard pass.pointee.tiles.top <= row, row < pass.pointee.tiles.bottom else { continue }
      candidates[candidateCount] = pass
      candidateCount &+= 1
    }
    let columns = job.surface.columns
    let records = job.records + row &* columns
    for column in 0..<columns where records[column].isStale {
      let (x, y) = (Float(column &* tileSide), Float(row &* tileSide))
      paint(visits: findVisits(among: candidateCount, column: column, x: x, y: y), x: x, y: y)
      output.write(tiles[1], column: column, row: row, record: &records[column])
    }
  }

  /// Lists the passes that show, from the front, as far as one that hides all the rest.
  @inline(__always)
  private func findVisits(among candidateCount: Int, column: Int, x: Float, y: Float) -> Int {
    var (count, depth) = (0, 0)
    for index in (0..<candidateCount).reversed() {
      let pass = candidates[index]
      guard pass.pointee.tiles.left <= column, column < pass.pointee.tiles.right else { continue }
      depth &-= pass.pointee.kind.depthChange
      let footprint = Footprint(of: pass, x: x, y: y, side: Float(tileSide))
      var cover = Cover.all
      if let mask = pass.pointee.mask { cover = job.takesShortcuts ? footprint.cover(of: mask) : .some }
      guard cover != .none else { continue }
      visits[count] = Visit(pass: pass, footprint: footprint, cover: cover)
      count &+= 1
      if depth == 0 && hidesAll(pass, cover: cover) { break }
    }
    return count
  }

  @inline(__always)
  private func hidesAll(_ pass: UnsafePointer<Pass>, cover: Cover) -> Bool {
    cover == .all && pass.pointee.isFillOpaque && pass.pointee.cuts.isEmpty
  }

  @inline(__always)
  private func paint(visits count: Int, x: Float, y: Float) {
    var tile = tiles + 1
    tile.pointee.fill(with: job.background)
    for index in (0..<count).reversed() {
      let visit = visits[index]
      switch visit.pass.pointee.kind {
      case .beginGroup:
        tile += 1
        tile.pointee.fill(with: .zero)
      case .endGroup:
        tile -= 1
        if tile[1].flat != .zero { tile.pointee.add(tile[1], opacity: visit.pass.pointee.opacity, coverage: nil) }
      case .paint:
        paint(visit, on: &tile.pointee, x: x, y: y)
      }
    }
  }

  @inline(__always)
  private func paint(_ visit: Visit, on tile: inout Tile, x: Float, y: Float) {
    let pass = visit.pass
    let shader = Shader(pass, over: visit.footprint, terms: terms, shortcuts: job.takesShortcuts)
    if hidesAll(pass, cover: visit.cover) { return shader.shade(&tile, x: x, y: y) }
    shader.shade(&tiles.pointee, x: x, y: y)
    guard tiles.pointee.flat != .zero else { return }

    if visit.cover == .some, pass.pointee.ink == nil, let mask = pass.pointee.mask {
      coverage.sample(mask, of: pass, x: x, y: y, shortcuts: job.takesShortcuts)
    } else if pass.pointee.cuts.isEmpty {
      return tile.add(tiles.pointee, coverage: nil)
    } else {
      coverage.fill()
    }
    for line in pass.pointee.cuts { coverage.cut(along: line, x: x, y: y) }
    tile.add(tiles.pointee, coverage: coverage.shares)
  }
}

extension Pass.Kind {
  @inline(__always) fileprivate var depthChange: Int {
    switch self {
    case .beginGroup: 1
    case .endGroup: -1
    case .paint: 0
    }
  }
}
