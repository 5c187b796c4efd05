import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

/// What polished things mirror, in linear light. Directions are the viewer's, with y down and z towards the eye.
private struct Surroundings {
  typealias Vector = SIMD3<Float>

  /// A soft box, which lies lengthwise round the viewer's axis.
  struct Lamp {
    let direction: Vector
    let along: Vector
    let across: Vector
    /// Half of its length and width, as sines.
    let size: SIMD2<Float>
    let color: Vector

    init(towards place: Vector, size: SIMD2<Float>, color: Vector) {
      direction = unit(place)
      along = unit([place.y, -place.x, 0])
      across = unit(Vector(0, 0, 1) - direction * direction.z)
      self.size = size
      self.color = color
    }
  }

  /// The brightness of the room, from the side that faces away from the light at −1 to the light's own side at 1.
  /// Metal is only as rich as what it mirrors, so near black lies beside near white.
  static let room: [(at: Float, level: Float)] = [
    (-1, 1.5), (-0.93, 1.1), (-0.74, 0.05), (-0.62, 0.04), (-0.4, 0.3), (0.1, 1.4), (0.26, 1.25), (0.5, 0.5),
    (0.62, 0.9), (1, 1.2),
  ]
  static let bearing: Vector = unit([Lighting.usualX, Lighting.usualY, 0])
  /// The main lamp is a little lower than the light, so that a flat face seldom catches it whole.
  static let lamps: [Lamp] = [
    Lamp(towards: [Lighting.usualX, Lighting.usualY, 0.8], size: [0.5, 0.17], color: [4, 3.9, 3.7]),
    Lamp(towards: [1, -0.3, 0.15], size: [0.6, 0.12], color: [1, 1.3, 1.8]),
    Lamp(towards: [-0.45, 1, 0.1], size: [0.6, 0.1], color: [1.5, 1.1, 0.7]),
  ]

  /// How far a rough surface spreads each ray.
  let blur: Float

  func room(towards ray: Vector) -> Float {
    let along = (ray * Self.bearing).sum()
    let level = (Self.level(at: along - blur / 2) + Self.level(at: along) + Self.level(at: along + blur / 2)) / 3
    // What faces the page mirrors something dark.
    return level * (0.3 + 0.7 * smoothstep(-0.7, 0, ray.z))
  }

  func lamps(towards ray: Vector) -> Vector {
    Self.lamps.reduce(.zero) { sum, lamp in
      guard (ray * lamp.direction).sum() > 0 else { return sum }
      func share(_ axis: Vector, _ half: Float) -> Float {
        smoothstep(half + blur, half - blur, abs((ray * axis).sum())) * min(half / blur, 1)
      }
      return sum + lamp.color * share(lamp.along, lamp.size.x) * share(lamp.across, lamp.size.y)
    }
  }

  private static func level(at along: Float) -> Float {
    let next = max(room.firstIndex { $0.at > along } ?? room.count - 1, 1)
    let (from, to) = (room[next - 1], room[next])
    return from.level + (to.level - from.level) * smoothstep(from.at, to.at, along)
  }

  private static func unit(_ vector: Vector) -> Vector { vector / vector.length }
}

extension Finish: CacheKey {
  /// For each normal's x and y from −1 to 1, the roots of the light that it sends to the eye: in red, green and blue
  /// what the fill tints, and in alpha what stays white.
  package var table: Picture {
    let (metallic, roughness) = (Float(metallic), Float(roughness))
    let surroundings = Surroundings(blur: 0.03 + 1.6 * roughness * roughness)
    return Picture(tableOfSide: 96) { place in
      let lean = (2 * place - 1) / max((2 * place - 1).length, 1)
      let facing = max(1 - (lean * lean).sum(), 0).squareRoot()
      let ray = 2 * facing * SIMD3(lean, facing) - [0, 0, 1]
      let (room, lamps) = (surroundings.room(towards: ray), surroundings.lamps(towards: ray))
      // A clear coat shows the lamps, and the room only at a slant or as a faint sheen, so a face keeps its own colour.
      let slant = (1 - facing) * (1 - facing) * (1 - facing)
      let sheen = 0.016 * smoothstep(0.15, 0.7, (ray * Surroundings.bearing).sum())
      let coat = (0.055 * lamps.y * lamps.y + 0.5 * slant * room + sheen) * (1 - roughness * roughness)
      // Light that is too bright for the fill to show spills into white.
      let spill = 0.26 * max(room + lamps.y - 1, 0)
      let light = SIMD4(metallic * (room + lamps), metallic * spill + (1 - metallic) * coat)
      return light.squareRoot() / Lighting.brightest
    }
  }

  func make(in cache: RenderCache) -> Table { Table(table) }
}

func smoothstep(_ low: Float, _ high: Float, _ value: Float) -> Float {
  let share = ((value - low) / (high - low)).clamped(to: 0...1)
  return share * share * (3 - 2 * share)
}
