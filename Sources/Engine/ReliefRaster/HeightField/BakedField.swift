import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A stack without its pose and its light, at so many texels to a unit.
struct FieldKey: CacheKey, Sendable {
  /// So many texels are baked between two frames.
  static let quickArea: Double = 160_000

  let stack: Stack
  let zoom: Double

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> BakedField {
    guard let background = cache.background, stack.fieldArea.area * zoom * zoom > 1.01 * Self.quickArea else {
      return BakedField(stack, zoom: zoom, threads: cache.threads)
    }
    background.request(self) { [threads = cache.backgroundThreads] in BakedField(stack, zoom: zoom, threads: threads) }
    throw RenderCache.NotReady()
  }
}

extension Stack {
  /// The solids that have an edge.
  var bounded: ArraySlice<Solid> { solids.dropFirst(fillsPage ? 1 : 0) }
  /// Holds them.
  package var box: Rect { bounded.reduce(Rect.zero) { $0.union($1.box) } }

  /// Holds them and their shade.
  package var fieldArea: Rect {
    let top = bounded.reduce(0) { max($0, $1.top) } - (fillsPage ? solids[0].face : 0)
    return box.expanded(by: Double(Baking.margin) * top.clamped(to: 0...box.size.diagonal.max()))
  }
}

/// A height field in the form that the kernels read, with the shade of the sky.
final class BakedField: Cacheable, Sendable {
  let terrain: Terrain
  let zoom: Double
  /// In the stack's space.
  let area: Rect
  /// The part of that where anything changes or has shade.
  private(set) nonisolated(unsafe) var extent: Rect = .zero
  private let size: PixelSize
  private let heights: Buffer<UInt32>
  private let leans: Buffer<SIMD2<Int16>>
  private let colors: Buffer<UInt32>
  private let finishes: Buffer<UInt32>
  private let lights: Buffer<UInt16>
  private let cells: Buffer<FieldCell>

  init(_ stack: Stack, zoom: Double, threads: Int) {
    let levels = stack.bounded.flatMap { [$0.base, $0.face] }
    let span = ((levels.max() ?? 0) - (levels.min() ?? 0)) * zoom
    let wanted = PixelRect(covering: stack.fieldArea.scaled(by: Point(repeating: zoom)))
    let cell = Int(saturating: (span / Double(Baking.cellsInRange)).rounded(.up))
      .clamped(to: (Float(wanted.size.area) > Baking.largeArea || zoom >= 2 ? 2 : 1)...32)
    var region = wanted.expanded(by: 16 + 10 * cell).widenedToRuns
    region.height = (region.height + 7) / 8 * 8
    let threads = min(threads, 1 + region.size.area >> 15)
    let field = HeightField(stack, region: region, zoom: zoom, threads: threads)
    (self.zoom, size, area) = (zoom, region.size, region.rect.scaled(by: Point(repeating: 1 / zoom)))
    (leans, colors, finishes) = (field.leans, field.colors, field.finishes)

    var (low, high) = (SIMD8<Float>.zero, SIMD8<Float>.zero)
    for start in stride(from: 0, to: region.size.area, by: 8) {
      let eight = UnsafeRawPointer(field.heights[0] + start).loadUnaligned(as: SIMD8<Float>.self)
      (low, high) = (low.replacing(with: eight, where: eight .< low), high.replacing(with: eight, where: eight .> high))
    }
    let (lowest, range) = (low.min(), max(high.max() - low.min(), 0.5))
    heights = field.heightsAndRoom(lowest: lowest, range: range, threads: threads)
    terrain = Terrain(field.heights, cell: cell, lowest: lowest, range: range, threads: threads)
    lights = field.lights(over: terrain, threads: threads)
    cells = Buffer(zeros: region.size.area / (fieldCellSide * fieldCellSide))
    let columns = region.width / fieldCellSide
    inParallel(parting: 0..<cells.count, threads: threads) { indices in
      for index in indices { cells.start[index] = summary(column: index % columns, row: index / columns) }
    }
    let side = Double(fieldCellSide) / zoom
    for index in 0..<cells.count where !cells.start[index].varying.isEmpty {
      let corner = area.min + Point(Double(index % columns), Double(index / columns)) * side
      extent = extent.union(Rect(min: corner, max: corner + side))
    }
  }

  var bytes: Int { 18 * lights.count + cells.bytes + terrain.bytes }

  /// With the stack's point `origin` as their zero.
  func maps(origin: Point) -> FieldMaps {
    FieldMaps(
      heights: Texture(heights.start, size: size).placed(at: area.min - origin, zoom: zoom),
      lowest: terrain.lowest / Float(zoom), range: terrain.range / Float(zoom), leans: leans.start,
      colors: colors.start, finishes: finishes.start, lights: lights.start,
      cells: cells.start)
  }

  private func summary(column: Int, row: Int) -> FieldCell {
    // The last cells overlap those before them, so that each has a row and a column more to read.
    let left = min(column * fieldCellSide, size.width - fieldCellSide - 1)
    let first = min(row * fieldCellSide, size.height - fieldCellSide - 1) * size.width + left
    let rows = stride(from: first, through: first + fieldCellSide * size.width, by: size.width)
    @inline(__always) func differs<Texel: FixedWidthInteger>(
      _ map: UnsafePointer<Texel>, from usual: Texel, in mask: Texel = .max
    ) -> Bool {
      var bits: Texel = 0
      for start in rows { for x in 0...8 { bits |= map[start &+ x] ^ usual } }
      return bits & mask != 0
    }
    // The most that any part of a word changes from one texel to the next.
    @inline(__always) func jump<Part: FixedWidthInteger>(in map: UnsafeRawPointer, of: Part.Type) -> Int32 {
      let (parts, count) = (map.assumingMemoryBound(to: Part.self), 32 / Part.bitWidth)
      var most: Int32 = 0
      for start in rows.dropFirst() {
        let (row, above) = (parts + start &* count, parts + (start &- size.width) &* count)
        for x in 0..<8 &* count {
          most = max(most, abs(Int32(row[x]) &- Int32(row[x &+ count])), abs(Int32(row[x]) &- Int32(above[x])))
        }
      }
      return most
    }
    var cell = FieldCell()
    let words = heights.start
    @inline(__always) func height(_ index: Int) -> Int32 { Int32(words[index] & 0xFFFF) }
    var (low, high, step) = (height(first), height(first), Int32(0))
    if differs(words, from: words[first], in: 0xFFFF) {
      for start in rows {
        let above = start == first ? start : start &- size.width
        for x in 0...8 {
          let own = height(start &+ x)
          (low, high) = (min(low, own), max(high, own))
          step = max(step, abs(own &- height(start &+ max(x &- 1, 0))) &+ abs(own &- height(above &+ x)))
        }
      }
    }
    let unit = terrain.range / Float(zoom) / 65535
    (cell.low, cell.high) = (
      Float(low) * unit + terrain.lowest / Float(zoom), Float(high) * unit + terrain.lowest / Float(zoom)
    )
    cell.step = Float(step) * unit
    if differs(UnsafeRawPointer(leans.start).assumingMemoryBound(to: UInt32.self), from: 0) {
      cell.varying.insert(.leans)
    }
    if differs(colors.start, from: colors.start[first]) { cell.varying.insert(.colors) }
    if cell.varying.contains(.colors) && jump(in: colors.start, of: UInt8.self) > 3
      || cell.varying.contains(.leans) && jump(in: leans.start, of: Int16.self) > 16383 / 50
    {
      cell.varying.insert(.edges)
    }
    if differs(finishes.start, from: finishes.start[first]) { cell.varying.insert(.finishes) }
    if differs(lights.start, from: 0, in: 0xFF) { cell.varying.insert(.shade) }
    if differs(lights.start, from: lights.start[first], in: 0xFF00) { cell.varying.insert(.blurs) }
    return cell
  }
}
