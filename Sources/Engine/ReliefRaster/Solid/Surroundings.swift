import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// What polished things mirror, in linear light. Directions are the viewer's, with y down and z towards the eye.
package struct Surroundings: Sendable {
  package typealias Vector = SIMD3<Float>

  /// A soft box.
  struct Lamp {
    let direction: Vector
    let along: Vector
    let across: Vector
    /// Half of its length and width, as sines.
    let size: SIMD2<Float>
    let color: Vector

    /// It lies lengthwise towards `heading`, as nearly as it can.
    init(towards place: Vector, heading: Vector, size: SIMD2<Float>, color: Vector) {
      direction = place.unit
      along = (heading - direction * (heading * direction).sum()).unit
      let (a, b) = (direction, along)
      across = Vector(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
      self.size = size
      self.color = color
    }
  }

  static let tableSide: Int = 128

  /// Metal is only as rich as what it mirrors, so near black lies beside near white, and warm beside cool.
  package static let studio: Surroundings = Surroundings(
    room: [
      (-1, [0.42, 0.33, 0.26]), (-0.8, [0.1, 0.085, 0.07]), (-0.55, [0.012, 0.013, 0.018]),
      (-0.42, [0.025, 0.025, 0.035]),
      (-0.36, [0.55, 0.54, 0.52]), (-0.1, [1.05, 1.05, 1.05]), (0.22, [0.42, 0.45, 0.52]),
      (0.5, [0.035, 0.045, 0.075]),
      (1, [0.1, 0.12, 0.17]),
    ],
    lamps: [
      Lamp(towards: [-0.5, -0.7, 0.72], heading: [1, -0.6, 0], size: [0.5, 0.24], color: [3.4, 3.3, 3.2]),
      Lamp(towards: [-0.16, -0.2, 1], heading: [0.5, -1, 0], size: [0.5, 0.06], color: [1.1, 1.1, 1.1]),
      Lamp(towards: [0.36, -0.1, 1], heading: [0.5, -1, 0], size: [0.6, 0.03], color: [0.9, 0.9, 0.9]),
      Lamp(towards: [1, -0.2, 0.1], heading: [0.3, -1, 0], size: [0.65, 0.15], color: [1.4, 1.7, 2.3]),
      Lamp(towards: [0.1, 1, 0.15], heading: [1, -0.2, 0], size: [0.7, 0.13], color: [1.9, 1.45, 0.95]),
      Lamp(towards: [-1, 0.1, -0.3], heading: [0, -1, 0], size: [0.6, 0.2], color: [1.3, 1.3, 1.3]),
    ], dimming: 0.7)

  /// Its walls, from the floor at −1 to the ceiling at 1.
  private let room: [(at: Float, color: Vector)]
  private let lamps: [Lamp]
  /// How much darker they are to the sides than behind the viewer, which gives a polished edge its dark line.
  private let dimming: Float

  /// The same light from every direction.
  package static func even(_ light: Float) -> Surroundings {
    Surroundings(room: [(-1, Vector(repeating: light)), (1, Vector(repeating: light))], lamps: [], dimming: 0)
  }

  /// For each normal's x and y from −1 to 1, the roots of the light that it sends to the eye: in red, green and blue
  /// as a mirror, and in alpha as a clear coat. Below each such table is one that is blurred about twice as far.
  package var tables: Picture {
    let side = Self.tableSide
    let sharp = (0..<side * side).map {
      light(on: SIMD2(Float($0 % side), Float($0 / side)) * (2 / Float(side - 1)) - 1)
    }
    // Blurring the roots keeps a dark band dark beside a lamp, as shrinking a picture does. `gain` puts back the
    // light that it loses.
    var channels = (0..<4).map { channel in
      Grid(PixelSize(width: side, height: side)) { y, row in
        for x in 0..<side { row[x] = sharp[y * side + x][channel].squareRoot() }
      }
    }
    var pixels: [UInt32] = []
    for (table, roughness) in Finish.tableRoughnesses.enumerated() {
      let (red, green, blue, coat) = (channels[0][0], channels[1][0], channels[2][0], channels[3][0])
      let (gain, gloss) = (
        1 + dimming * 0.3 * smoothstep(1.5, 5.5, Float(table)), Float(1 - roughness * roughness).squareRoot()
      )
      pixels += (0..<side * side).map {
        UInt32(levels: SIMD4(red[$0], green[$0], blue[$0], coat[$0] * gloss) * gain / Lighting.brightest)
      }
      channels = channels.map { $0.blurred(step: 1 << min(table, 5), threads: 1) }
    }
    return Picture(width: side, height: pixels.count / side, pixels: pixels)
  }

  private func light(on place: SIMD2<Float>) -> SIMD4<Float> {
    let lean = place / max(place.length, 1)
    let facing = max(1 - (lean * lean).sum(), 0).squareRoot()
    let ray = 2 * facing * SIMD3(lean, facing) - [0, 0, 1]
    // The floor is not quite level, as in a photograph.
    let side = 1 - dimming * smoothstep(0.6, 0, ray.z) * smoothstep(-1, -0.5, ray.z)
    let (room, lamps) = (wall(at: -0.97 * ray.y - 0.24 * ray.x) * side, light(ofLampsTowards: ray, blur: 0.035))
    // A clear coat shows the lamps, and the room only at a slant, so that a face keeps its own colour.
    let sheen = 0.05 * dimming * smoothstep(0.25, 0.8, ray.x * Lighting.usualX + ray.y * Lighting.usualY)
    let slant = (1 - facing) * (1 - facing) * (1 - facing)
    return SIMD4(room + lamps, (0.03 + 0.02 * lamps.y * lamps.y) * lamps.y + sheen + 0.4 * slant * (room.y + lamps.y))
  }

  private func light(ofLampsTowards ray: Vector, blur: Float) -> Vector {
    lamps.reduce(.zero) { sum, lamp in
      func share(_ axis: Vector, _ half: Float) -> Float {
        smoothstep(half + blur, half - blur, abs((ray * axis).sum())) * min(half / blur, 1)
      }
      let front = smoothstep(0, 0.4, (ray * lamp.direction).sum())
      return front == 0
        ? sum : sum + lamp.color * front * share(lamp.along, lamp.size.x) * share(lamp.across, lamp.size.y)
    }
  }

  private func wall(at height: Float) -> Vector {
    let next = max(room.firstIndex { $0.at > height } ?? room.count - 1, 1)
    let (from, to) = (room[next - 1], room[next])
    return from.color.mixed(with: to.color, by: smoothstep(from.at, to.at, height))
  }
}

extension Finish {
  /// Those that the tables of reflections stand for.
  package static let tableRoughnesses: [Double] = [0.05, 0.13, 0.22, 0.32, 0.45, 0.62, 0.82, 1]

  /// The nearest.
  package var table: Int {
    let misses = Self.tableRoughnesses.map { abs($0 - roughness) }
    return misses.firstIndex(of: misses.min() ?? 0) ?? 0
  }
}

struct ReflectionKey: CacheKey {
  func make(in cache: RenderCache) -> Table { Table(cache.surroundings.tables, spareRows: Surroundings.tableSide + 1) }
}

extension SIMD3<Float> {
  fileprivate var unit: Self { self / length }
}

@inline(__always)
func smoothstep(_ low: Float, _ high: Float, _ value: Float) -> Float {
  let share = ((value - low) / (high - low)).clamped(to: 0...1)
  return share * share * (3 - 2 * share)
}
