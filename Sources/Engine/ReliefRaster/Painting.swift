import ReliefGraphics
import ReliefKernelTypes
import Synchronization

extension [Pass] {
  /// Paints the damaged rows of tiles, on as many threads as they are worth.
  func paint(
    _ damage: Damage, on surface: Surface, records: inout [TileRecord], background: SIMD4<Float>,
    takesShortcuts: Bool = true, dithers: Bool = true, cache: RenderCache
  ) {
    let rows = damage.rows
    // Waking a thread costs as much as painting a few hundred tiles.
    let workers = Swift.min(cache.threads, 1 + damage.tileCount / 512)
    withUnsafeBufferPointer { passes in
      records.withUnsafeMutableBufferPointer { records in
        guard !rows.isEmpty, let records = records.baseAddress else { return }
        var job = Job(
          passes: passes, background: background, surface: surface, records: records, takesShortcuts: takesShortcuts)
        job.dithers = dithers
        let taken = Atomic(0)
        inParallel(workers, threads: workers) { [kernels = cache.kernels, isCancelled = cache.isCancelled] worker in
          kernels.paint(job) {
            if worker == 0 && isCancelled() { taken.store(rows.count, ordering: .relaxed) }
            let index = taken.add(1, ordering: .relaxed).oldValue
            return index < rows.count ? rows[index] : nil
          }
        }
      }
    }
  }

  /// All of them, on a surface of their own.
  func painted(size: PixelSize, background: SIMD4<Float> = .zero, dithers: Bool = true, cache: RenderCache) -> Offscreen
  {
    let picture = Offscreen(size: size)
    // The memory is clear already, so empty tiles need no writing.
    var blank = TileRecord()
    blank.isFlat = true
    var records = [TileRecord](repeating: blank, count: picture.surface.columns * picture.surface.rows)
    let damage = Damage([picture.surface.tiles], on: picture.surface, marking: &records)
    paint(damage, on: picture.surface, records: &records, background: background, dithers: dithers, cache: cache)
    return picture
  }
}
