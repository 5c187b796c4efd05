import ReliefKernelTypes

/// Paints the stale tiles of each row that `nextRow` hands out.
package func paint(_ job: Job, nextRow: () -> Int?) {
  var arena = Arena()
  defer { arena.release() }
  let painter = Painter(job, in: &arena)
  while let row = nextRow() { painter.paint(row: row) }
}

/// One thread's painter.
private struct Painter {
  /// A pass that reaches the row at hand. Its columns are copied here, so that ruling it out reads little memory.
  private struct Candidate {
    let pass: UnsafePointer<Pass>
    let left: Int32
    let right: Int32
    /// A bit for each of the eight tiles at hand that its outline does not miss, and for each that it covers.
    var reached: Int32 = 0
    var covered: Int32 = 0
  }

  private let job: Job
  private let output: Output
  private let scratch: Scratch
  private let candidates: UnsafeMutablePointer<Candidate>
  /// Those of them that reach the eight tiles at hand.
  private let near: UnsafeMutablePointer<Candidate>
  /// Those that show in the tile at hand.
  private let visits: UnsafeMutablePointer<TileContext.Facts>
  /// The picture, then one for each open group.
  private let tiles: UnsafeMutablePointer<Tile>

  init(_ job: Job, in arena: inout Arena) {
    var groups = 0
    var mostGroups = 0
    var mostShadows = 0
    for pass in job.passes {
      switch pass.stage {
      case .dropShadows(let shadows): mostShadows = max(mostShadows, shadows.count)
      case .face(let face): mostShadows = max(mostShadows, face.pointee.innerShadows.count)
      case .solid(let solid): mostShadows = max(mostShadows, solid.pointee.face.innerShadows.count)
      case .beginGroup, .beginMask: groups += 1
      case .endGroup, .endBlend: groups -= 1
      }
      mostGroups = max(mostGroups, groups)
    }
    self.job = job
    output = Output(to: job.surface, background: job.background, in: &arena)
    scratch = Scratch(shadows: mostShadows, in: &arena)
    candidates = arena.take(job.passes.count)
    near = arena.take(job.passes.count)
    visits = arena.take(job.passes.count)
    tiles = arena.take(mostGroups + 1)
    for index in 0...mostGroups { tiles[index] = Tile(pixels: arena.take(Tile.capacity)) }
  }

  func paint(row: Int) {
    let y = Float(row &* tileSide)
    var candidateCount = 0
    for index in 0..<job.passes.count {
      let pass = job.passes.baseAddress.unsafelyUnwrapped + index
      guard pass.pointee.tiles.top <= row, row < pass.pointee.tiles.bottom else { continue }
      candidates[candidateCount] = Candidate(
        pass: pass, left: Int32(pass.pointee.tiles.left), right: Int32(pass.pointee.tiles.right))
      candidateCount &+= 1
    }
    let records = job.records + row &* job.surface.columns
    var classified = 0
    var nearCount = 0
    for column in 0..<job.surface.columns where records[column].isStale {
      records[column].isStale = false
      if column >= classified {
        classified = column &+ 8
        nearCount = classify(candidateCount, from: column, y: y)
      }
      let count = findVisits(
        among: nearCount, bit: 1 &<< Int32(column &+ 8 &- classified), x: Float(column &* tileSide), y: y)
      if count == 0 && output.isUpToDate(records[column]) { continue }
      paint(visits: count)
      output.write(&tiles[0], column: column, row: row, record: &records[column])
    }
  }

  /// Finds the candidates that reach eight tiles of the row, all eight at once.
  @inline(never)
  private func classify(_ candidateCount: Int, from column: Int, y: Float) -> Int {
    var count = 0
    for var candidate in UnsafeBufferPointer(start: candidates, count: candidateCount) {
      let (left, right) = (max(Int(candidate.left) &- column, 0), min(Int(candidate.right) &- column, 8))
      guard left < right else { continue }
      candidate.reached = Int32(1 &<< right &- 1 &<< left)
      if job.takesShortcuts, let mask = candidate.pass.pointee.outline {
        let cover = Homography(of: candidate.pass).cover(of: mask, x: Float(column &* tileSide), y: y)
        candidate.reached &= cover.all | cover.some
        candidate.covered = cover.all
      }
      near[count] = candidate
      count &+= candidate.reached == 0 ? 0 : 1
    }
    return count
  }

  /// Lists the passes that show, from the front, as far as one that hides all the rest.
  @inline(__always)
  private func findVisits(among nearCount: Int, bit: Int32, x: Float, y: Float) -> Int {
    var count = 0
    var groups = 0
    for index in (0..<nearCount).reversed() where near[index].reached & bit != 0 {
      let pass = near[index].pass
      let cover: Cover = near[index].covered & bit != 0 ? .all : .some
      visits[count] = TileContext.Facts(
        pass: pass, footprint: Footprint(of: pass, x: x, y: y), x: x, y: y, cover: cover,
        takesShortcuts: job.takesShortcuts)
      let context = TileContext(facts: visits + count)
      var hidesRest = false
      switch pass.pointee.stage {
      case .face(let face): hidesRest = context.isHidden(by: face, cover: cover)
      case .dropShadows, .solid: break
      case .beginGroup, .beginMask: groups &-= 1
      case .endGroup, .endBlend: groups &+= 1
      }
      count &+= 1
      if hidesRest && groups == 0 { break }
    }
    return count
  }

  @inline(__always)
  private func paint(visits count: Int) {
    var tile = tiles
    tile.pointee.fill(with: job.background)
    var index = count
    while index > 0 {
      index &-= 1
      let context = TileContext(facts: visits + index)
      switch context.pass.pointee.stage {
      case .dropShadows(let shadows): context.paint(dropShadows: shadows, on: &tile.pointee, scratch: scratch)
      case .face(let face): context.paint(face, cover: visits[index].cover, on: &tile.pointee, scratch: scratch)
      case .solid(let solid): context.paint(solid, on: &tile.pointee, scratch: scratch)
      case .beginMask where tile.pointee.flat == .zero: index = end(ofGroupAt: index)
      case .beginGroup, .beginMask:
        tile += 1
        tile.pointee.fill(with: .zero)
      case .endGroup(let opacity):
        tile -= 1
        if tile[1].flat != .zero { tile.pointee.add(tile[1], opacity: opacity) }
      case .endBlend(let blend):
        tile -= 1
        tile.pointee.combine(with: tile[1], by: blend)
      }
    }
  }

  /// Finds the visit to skip to, when a mask has nothing under it.
  private func end(ofGroupAt begin: Int) -> Int {
    var depth = 0
    for index in (0...begin).reversed() {
      switch visits[index].pass.pointee.stage {
      case .beginGroup, .beginMask: depth &+= 1
      case .endGroup, .endBlend: depth &-= 1
      default: break
      }
      if depth == 0 { return index }
    }
    return 0
  }
}

extension Pass {
  /// The mask outside which it draws nothing, if there is one.
  @inline(__always) fileprivate var outline: Texture? {
    switch stage {
    case .face(let face): face.pointee.mask
    case .solid(let solid) where !solid.pointee.isRaised: solid.pointee.face.mask
    default: nil
    }
  }
}
