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
  }

  /// A pass that shows in the tile at hand.
  private struct Visit {
    let context: TileContext
    let cover: Cover
  }

  private let job: Job
  private let output: Output
  private let scratch: Scratch
  private let candidates: UnsafeMutablePointer<Candidate>
  private let visits: UnsafeMutablePointer<Visit>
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
      let columns = columns(of: pass, y: y)
      guard !columns.isEmpty else { continue }
      candidates[candidateCount] = Candidate(
        pass: pass, left: Int32(columns.lowerBound), right: Int32(columns.upperBound))
      candidateCount &+= 1
    }
    let records = job.records + row &* job.surface.columns
    for column in 0..<job.surface.columns where records[column].isStale {
      records[column].isStale = false
      let count = findVisits(among: candidateCount, column: column, x: Float(column &* tileSide), y: y)
      if count == 0 && output.isUpToDate(records[column]) { continue }
      paint(visits: count)
      output.write(&tiles[0], column: column, row: row, record: &records[column])
    }
  }

  /// A shape leaves much of its box empty, so whole stretches of tiles are ruled out from both ends of the row.
  @inline(__always)
  private func columns(of pass: UnsafePointer<Pass>, y: Float) -> Range<Int> {
    var (left, right) = (pass.pointee.tiles.left, pass.pointee.tiles.right)
    guard right &- left > 8, job.takesShortcuts, let mask = pass.pointee.outline else { return left..<right }
    @inline(__always) func isEmpty(from column: Int, count: Int) -> Bool {
      Footprint(of: pass, x: Float(column &* tileSide), y: y, width: Float(count &* tileSide)).cover(of: mask) == .none
    }
    while left < right && isEmpty(from: left, count: 4) { left &+= 4 }
    while left < right && isEmpty(from: right &- 4, count: 4) { right &-= 4 }
    return left..<max(left, right)
  }

  /// Lists the passes that show, from the front, as far as one that hides all the rest.
  @inline(__always)
  private func findVisits(among candidateCount: Int, column: Int, x: Float, y: Float) -> Int {
    var count = 0
    var groups = 0
    for index in (0..<candidateCount).reversed() {
      guard Int(candidates[index].left) <= column, column < Int(candidates[index].right) else { continue }
      let pass = candidates[index].pass
      let footprint = Footprint(of: pass, x: x, y: y)
      let context = TileContext(pass: pass, footprint: footprint, x: x, y: y, takesShortcuts: job.takesShortcuts)
      var cover = Cover.all
      var hidesRest = false
      switch pass.pointee.stage {
      case .face(let face):
        cover = context.cover(of: face.pointee.mask)
        hidesRest = context.isHidden(by: face, cover: cover)
      case .dropShadows, .solid: break
      case .beginGroup, .beginMask: groups &-= 1
      case .endGroup, .endBlend: groups &+= 1
      }
      guard cover != .none else { continue }
      visits[count] = Visit(context: context, cover: cover)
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
      let context = visits[index].context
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
      switch visits[index].context.pass.pointee.stage {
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
