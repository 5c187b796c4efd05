import ReliefGraphics
import ReliefKernelTypes

// The maps that follow from a whole field, laid out as `FieldMaps` says.
extension HeightField {
  /// The most room that is counted, in texels.
  private static let mostRoom: UInt8 = 63

  func heightsAndRoom(lowest: Float, range: Float, threads: Int) -> Buffer<UInt32> {
    let (width, height) = (region.width, region.height)
    let (words, room) = (Buffer<UInt32>(zeros: tables.count, threads: threads), Buffer<UInt8>(zeros: tables.count + 1))
    let first = room.start + 1
    inParallel(parting: 0..<height, threads: threads) { rows in
      for y in rows {
        let (row, below, counts) = (heights[y], heights[y + 1], first + y * width)
        for x in 0..<width - 1 {
          let (across, down) = (row[x &+ 1] - row[x], below[x] - row[x])
          counts[x] = across * across + down * down > Lighting.cliff * Lighting.cliff ? 0 : Self.mostRoom
        }
        counts[width - 1] = Self.mostRoom
        for x in 1..<width { counts[x] = min(counts[x], counts[x &- 1] &+ 1) }
        for x in (0..<width - 1).reversed() { counts[x] = min(counts[x], counts[x &+ 1] &+ 1) }
      }
    }
    // A slanting step counts as one, so the room is never more than there is.
    for way in [1, -1] {
      for y in stride(from: way > 0 ? 1 : height - 2, to: way > 0 ? height : -1, by: way) {
        let (row, last) = (first + y * width, first + (y - way) * width)
        for x in 1..<width - 1 { row[x] = min(row[x], min(last[x &- 1], last[x], last[x &+ 1]) &+ 1) }
      }
    }
    let (source, target) = (heights[0], words.start)
    for index in 0..<region.size.area {
      let level = ((source[index] - lowest) * (65535 / range) + 0x1p23).bitPattern & 0xFFFF
      target[index] = level | UInt32(max(first[index], 1) &- 1) << 16
    }
    withExtendedLifetime(room) {}
    return words
  }

  func lights(over terrain: Terrain, threads: Int) -> Buffer<UInt16> {
    let (lights, width) = (Buffer<UInt16>(zeros: tables.count, threads: threads), region.width)
    let (parts, tables) = (UnsafeRawPointer(leans.start).assumingMemoryBound(to: Int16.self), tables.start)
    // However many texels a pixel has, its rays tell only about two apart.
    let sharpness = Float(max(zoom / 2, 1)) / (16383 * Baking.bend)
    terrain.findHiddenSky(over: heights, threads: threads) { y, hidden in
      let (row, own) = (lights.start + y * width, parts + 2 * y * width)
      let colors = self.colors.start + y * width
      let (above, below) = (own - (y > 0 ? 2 * width : 0), own + 2 * width)
      for x in 0..<width { row[x] = UInt16(tables[y &* width &+ x]) << 13 }
      for x in 1..<width - 1 {
        let lean = (x: Float(own[2 &* x]), y: Float(own[2 &* x &+ 1]))
        @inline(__always) func change(_ other: UnsafePointer<Int16>) -> Float {
          abs(Float(other[2 &* x]) - lean.x) + abs(Float(other[2 &* x &+ 1]) - lean.y)
        }
        @inline(__always) func larger(_ a: Float, _ b: Float) -> Float { a > b ? a : b }
        let bend = larger(larger(change(own - 2), change(own + 2)), larger(change(above), change(below)))
        // A float's bits are nearly its logarithm.
        let curved = Int32(bitPattern: (bend * sharpness).bitPattern >> 18) &- 126 * 32
        // A turn stretches a wall's few texels, so they must all be alike.
        let table = lean.x * lean.x + lean.y * lean.y > 0.81 * 16383 * 16383 ? 5 * 32 : curved
        // A slope's own normal accounts for the sky that it hides from itself.
        let square = (lean.x * lean.x + lean.y * lean.y) * Float(Int32(colors[x] >> 24)) * (1 / (255 * 16383 * 16383))
        let sky = (hidden[x] * larger((1 - square) / (1 + square), Baking.wallSky) * 255 + 0x1p23).bitPattern
        row[x] = max(row[x], UInt16(truncatingIfNeeded: min(max(table, 0), 5 * 32)) << 8) | UInt16(sky & 255)
      }
    }
    return lights
  }
}
