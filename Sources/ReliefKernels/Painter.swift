import ReliefKernelTypes

/// Paints the stale tiles of each row that `nextRow` hands out.
package func paint(_ job: Job, nextRow: () -> Int?) {
  var arena = Arena()
  defer { arena.release() }
  let painter = Painter(job, in: &arena)
  while let row = nextRow() { painter.paint(row: row) }
}

/// One thread's painter. A tile goes through every pass while it is in the fastest cache, and is written once.
private struct Painter {
  /// A pass that reaches the row at hand. Its columns are copied here, so that ruling it out reads little memory.
  private struct Candidate {
    let pass: UnsafePointer<Pass>
    let left: Int32
    let right: Int32
  }

  /// A pass that shows in the tile at hand.
  private struct Visit {
    let pass: UnsafePointer<Pass>
    let footprint: Footprint
    let cover: Cover
  }

  private let job: Job
  private let output: Output
  private let scratch: Scratch
  private let candidates: UnsafeMutablePointer<Candidate>
  private let visits: UnsafeMutablePointer<Visit>
  /// A spare for shading into, then the picture, then one for each open group.
  private let tiles: UnsafeMutablePointer<Tile>

  init(_ job: Job, in arena: inout Arena) {
    var (depth, deepest, casts) = (0, 0, 0)
    for pass in job.passes {
      depth += pass.kind.depthChange
      (deepest, casts) = (max(deepest, depth), max(casts, pass.casts.count))
    }
    self.job = job
    output = Output(to: job.surface, isOpaque: job.background.w == 1, in: &arena)
    scratch = Scratch(casts: casts, in: &arena)
    (candidates, visits, tiles) = (arena.take(job.passes.count), arena.take(job.passes.count), arena.take(deepest + 2))
    for index in 0..<deepest + 2 { tiles[index] = Tile(pixels: arena.take(Tile.vectors)) }
  }

  func paint(row: Int) {
    var candidateCount = 0
    for index in 0..<job.passes.count {
      let pass = job.passes.baseAddress.unsafelyUnwrapped + index
      guard pass.pointee.tiles.top <= row, row < pass.pointee.tiles.bottom else { continue }
      candidates[candidateCount] = Candidate(
        pass: pass, left: Int32(pass.pointee.tiles.left), right: Int32(pass.pointee.tiles.right))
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
      guard Int(candidates[index].left) <= column, column < Int(candidates[index].right) else { continue }
      let pass = candidates[index].pass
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
    var shader = Shader(pass, over: visit.footprint, scratch: scratch, shortcuts: job.takesShortcuts)
    if hidesAll(pass, cover: visit.cover) { return shader.shade(&tile, x: x, y: y) }

    if pass.pointee.mask == nil, pass.pointee.cuts.isEmpty, let ground = tile.flat {
      // Drop shadows on a flat ground need no blending: the ground is their fill.
      shader.fill = ground
      return shader.shade(&tile, x: x, y: y)
    }

    let coverage = Coverage(of: pass, x: x, y: y, scratch: scratch)
    let isInked = pass.pointee.ink != nil
    if visit.cover == .some || isInked {
      guard coverage.sampleMask(stretch: visit.footprint.stretch, shortcuts: job.takesShortcuts) else { return }
    }
    shader.shade(&tiles.pointee, x: x, y: y)
    guard tiles.pointee.flat != .zero else { return }

    if visit.cover == .all || isInked {
      guard !pass.pointee.cuts.isEmpty else { return tile.add(tiles.pointee, coverage: nil) }
      coverage.fill()
    }
    for line in pass.pointee.cuts { coverage.cut(along: line) }
    tile.add(tiles.pointee, coverage: scratch.coverage)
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
