import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// A stack as seen from straight above: what each texel's height, normal, colour and finish are.
package struct HeightField: Sendable {
  /// Of the stack's space, times `zoom`.
  package let region: PixelRect
  package let zoom: Double
  /// In texels.
  package let heights: Grid
  /// The rest are laid out as `FieldMaps` says, with a spare row.
  let leans: Buffer<SIMD2<Int16>>
  let colors: Buffer<UInt32>
  let finishes: Buffer<UInt32>
  let tables: Buffer<UInt8>

  /// - Parameters:
  ///   - stack: Its projection and its light are not used.
  ///   - region: The texels to bake. Solids must end 16 short of its sides, whose lengths are multiples of eight.
  ///   - zoom: Texels to a unit of the stack.
  ///   - threads: To share the work among.
  package init(_ stack: Stack, region: PixelRect, zoom: Double, threads: Int) {
    let count = region.size.area + region.width + 4
    (self.region, self.zoom) = (region, zoom)
    heights = Grid(region.size, threads: threads)
    (leans, tables) = (Buffer(zeros: count, threads: threads), Buffer(zeros: count))
    (colors, finishes) = (Buffer(zeros: count, threads: threads), Buffer(zeros: count, threads: threads))
    tables.start.update(repeating: UInt8(Finish().table), count: count)

    var inks: [[Layer]: Ink] = [:]
    for (index, solid) in stack.solids.enumerated() {
      if index == 0 && stack.fillsPage {
        let material = material(of: solid)
        if case .color(let color) = solid.layer.paint {
          colors.start.update(repeating: UInt32(levels: SIMD4<Float>(color.premultiplied)), count: count)
        }
        finishes.start.update(repeating: UInt32(levels: material.finish), count: count)
        tables.start.update(repeating: material.table, count: count)
      } else {
        var own = solid.layer
        own.projection = .identity
        let layers = solid.artwork.isEmpty ? [own] : solid.artwork
        let ink = inks[layers] ?? Ink(of: layers, zoom: zoom, threads: threads)
        if !solid.artwork.isEmpty { inks[layers] = ink }
        add(solid, ink: ink, threads: threads)
      }
    }
  }

  /// Premultiplied, and clear where there is no solid.
  package func color(_ x: Int, _ y: Int) -> UInt32 { colors.start[y * region.width + x] }
  /// The x and y of the normal.
  package func lean(_ x: Int, _ y: Int) -> SIMD2<Float> {
    let half = SIMD2<Float>(leans.start[y * region.width + x]) / 16383
    return 2 * half / (1 + (half * half).sum())
  }

  package func finish(_ x: Int, _ y: Int) -> (finish: Finish, grain: Double) {
    let (index, levels) = (y * region.width + x, SIMD4<Double>(finishes.start[y * region.width + x].levels))
    let roughness = Finish.tableRoughnesses[Int(tables.start[index])]
    return (Finish(metallic: levels.x, roughness: roughness, clarity: levels.y, iridescence: levels.z), levels.w)
  }

  private func material(of solid: Solid) -> (finish: SIMD4<Float>, table: UInt8) {
    let (finish, grain) = (solid.depth.finish, solid.depth.substance == nil ? 0 : solid.depth.grain)
    return (SIMD4<Float>(SIMD4(finish.metallic, finish.clarity, finish.iridescence, grain)), UInt8(finish.table))
  }

  private func add(_ solid: Solid, ink: Ink?, threads: Int) {
    let bounds = solid.layer.shape.bounds.scaled(by: Point(repeating: zoom))
    guard let ink, !bounds.isEmpty else { return }
    let own = PixelRect(covering: bounds).expanded(by: 8).widenedToRuns
    let corner = SIMD2<Int>((solid.origin * zoom).rounded(.toNearestOrEven)) &+ SIMD2(own.x, own.y)
    let threads = min(threads, 1 + own.size.area >> 15)
    let carving = Carving(
      solid, zoom: zoom, region: own, keepingColors: solid.layer.paint == .original, threads: threads)
    let (finish, table) = material(of: solid)
    let packedFinish = UInt32(levels: finish)
    // Clear glass is white.
    let ground = SIMD4<Float>(repeating: finish.y > 0 ? 1 : 0)
    let (left, top) = (corner.x - region.x, corner.y - region.y)
    let columns = (4..<own.width - 4).clamped(to: -left..<region.width - left)
    let (leans, colors, finishes, tables) = (leans.start, colors.start, finishes.start, tables.start)

    inParallel(parting: (4..<own.height - 4).clamped(to: -top..<region.height - top), threads: threads) { rows in
      for y in rows {
        let (distances, heights, first) = (
          carving.distances[y], heights[y + top] + left, (y + top) * region.width + left
        )
        carving.coverage.reading { levels in
          for x in columns where distances[x] > -2 || levels[y &* own.width &+ x] > 0 {
            let (index, covered) = (first &+ x, Float(levels[y &* own.width &+ x]) * (1 / 255))
            let under = colors[index]
            // Beside the page, its normal and finish run on past its outline, so that none fades with its colour.
            let share = covered + (1 - covered) * (1 - Float(under >> 24) * (1 / 255))
            guard share > 0 else { continue }
            let (height, lean) = carving.surface(x, y)
            heights[x] += height
            leans[index] = Self.adding(lean * share, to: leans[index])
            finishes[index] =
              share == 1 ? packedFinish : UInt32(levels: finishes[index].levels.mixed(with: finish, by: share))
            if share >= 0.5 { tables[index] = table }
            guard covered > 0 else { continue }
            let color = ink.color(x, y, of: carving, from: SIMD2(own.x, own.y))
            if covered == 1 && color >> 24 == 255 {
              colors[index] = color
            } else {
              let beneath = under.levels + ground * (1 - under.levels.w)
              let painted = color.levels + beneath * (1 - color.levels.w)
              colors[index] = UInt32(levels: under.levels.mixed(with: painted, by: covered))
            }
          }
        }
      }
    }
  }

  @inline(__always)
  private static func adding(_ lean: SIMD2<Float>, to packed: SIMD2<Int16>) -> SIMD2<Int16> {
    guard lean != .zero else { return packed }
    let sum = SIMD2(Float(packed.x), Float(packed.y)) + lean * 16383
    let square = (sum * sum).sum()
    let limited = square <= 16383 * 16383 ? sum : sum * (16382 / square.squareRoot())
    // Adding 1.5 · 2²³ rounds to a whole number, and leaves it in the low bits.
    return SIMD2(
      Int16(truncatingIfNeeded: (limited.x + 0x1.8p23).bitPattern),
      Int16(truncatingIfNeeded: (limited.y + 0x1.8p23).bitPattern))
  }
}
