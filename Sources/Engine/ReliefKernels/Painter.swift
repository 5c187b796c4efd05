import ReliefKernelTypes
import Synchronization

/// Paints the stale strips of each row that `nextRow` hands out.
package func paint(_ job: Job, nextRow: () -> Int?) {
  var arena = Arena()
  defer { arena.release() }
  var painter = Painter(job, in: &arena)
  while let row = nextRow() { painter.paint(row: row) }
  // Pixels that were streamed past the caches are not otherwise ordered for other threads.
  atomicMemoryFence(ordering: .sequentiallyConsistent)
}

/// One thread's painter.
private struct Painter {
  private let job: Job
  private let output: Output
  private let scratch: Scratch
  private let candidates: UnsafeMutablePointer<Candidate>
  private var strip: Strip
  private let span: UnsafeMutablePointer<Span>
  /// The picture, then one for each open group.
  private let tiles: UnsafeMutablePointer<Tile>

  init(_ job: Job, in arena: inout Arena) {
    var groups = 0
    var mostGroups = 0
    for pass in job.passes {
      groups += pass.stage.nesting
      mostGroups = max(mostGroups, groups)
    }
    self.job = job
    output = Output(to: job.surface, isOpaque: job.background.w == 1, dithers: job.dithers, in: &arena)
    scratch = Scratch(shadows: job.passes.reduce(0) { max($0, $1.shadows.count) }, in: &arena)
    candidates = arena.take(job.passes.count)
    strip = Strip(for: job, in: &arena)
    span = arena.take(1)
    tiles = arena.take(mostGroups + 1)
    for index in 0...mostGroups { tiles[index] = Tile(pixels: arena.take(Tile.capacity)) }
  }

  mutating func paint(row: Int) {
    let candidates = findCandidates(row: row)
    let columns = job.surface.columns
    let records = job.records + row &* columns
    for first in stride(from: 0, to: columns, by: stripLength) where records[first].isStale {
      records[first].isStale = false
      let end = min(first &+ stripLength, columns)
      strip.survey(candidates, column: first, row: row)
      var column = first
      while column < end {
        span.pointee = strip.span(from: column, row: row, end: end)
        paintSpan()
        output.write(&tiles[0], to: span, records: records + column)
        column &+= span.pointee.count
      }
    }
  }

  /// From the front.
  private func findCandidates(row: Int) -> UnsafeBufferPointer<Candidate> {
    var count = 0
    for index in job.passes.indices.reversed() {
      let pass = job.passes.baseAddress.unsafelyUnwrapped + index
      let tiles = pass.pointee.tiles
      guard tiles.top <= row, row < tiles.bottom else { continue }
      candidates[count] = Candidate(pass: pass, left: Int32(tiles.left), right: Int32(tiles.right))
      count &+= 1
    }
    return UnsafeBufferPointer(start: candidates, count: count)
  }

  @inline(__always)
  private func paintSpan() {
    var tile = tiles
    tile.pointee.fill(with: job.background)
    var index = strip.count
    while index > 0 {
      index &-= 1
      let context = TileContext(survey: strip.surveys + index, span: span)
      guard context.isAmong(context.survey.pointee.reached) else { continue }
      switch context.pass.pointee.stage {
      case .dropShadows: context.paintDropShadows(on: &tile.pointee, scratch: scratch)
      case .shape(let shape): context.paint(shape, on: &tile.pointee, scratch: scratch)
      case .solid(let solid): context.paint(solid, on: &tile.pointee, scratch: scratch)
      case .field(let field): context.paint(field, on: &tile.pointee, scratch: scratch)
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

  /// Finds the survey to skip to, when a mask has nothing under it.
  private func end(ofGroupAt begin: Int) -> Int {
    var depth = 0
    for index in (0...begin).reversed() {
      depth &+= strip.surveys[index].pass.pointee.stage.nesting
      if depth == 0 { return index }
    }
    return 0
  }
}

extension Pass.Stage {
  /// 1 if it opens a group, and −1 if it closes one.
  @inline(__always) var nesting: Int {
    switch self {
    case .beginGroup, .beginMask: 1
    case .endGroup, .endBlend: -1
    case .dropShadows, .shape, .solid, .field: 0
    }
  }
}
