import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

// Where the eye and the light are in a solid's own space, and how far that carries the solid from its outline.
extension Solid {
  /// Areas of its layer that hold all that it draws for the ink within `area`. Its projection must be the whole one.
  package func reach(of area: Rect) -> [Rect] {
    let lifted = area.moved(by: drift * base)
    let shadows = layer.effects.map { $0.reach(of: lifted) }.filter { $0 != lifted }
    // A dome is well short of its height, unless it is very wide.
    let top = depth.profile == .dome ? max(base, 0) + 0.6 * max(depth.height, 0) : top
    // A cut stays within its outline. A raised shape leans out of it, and shades all that is below.
    return shadows + [depth.height > 0 ? area.moved(by: drift * top).union(shade(of: area, falling: top)) : lifted]
  }

  /// Holds the shade of an area on a plane that far below it.
  func shade(of area: Rect, falling height: Double) -> Rect {
    let sun = sun(over: height)
    let climb = min(height, Double(sun.longestClimb))
    return area.moved(by: -Point(sun.drift) * climb).expanded(by: min(Double(sun.spread) * climb, widestPenumbra))
      .union(area.expanded(by: 2 * height))
  }

  /// How far outside the shape its distance field reaches, which limits a penumbra.
  var widestPenumbra: Double {
    (max(abs(depth.height), top) * max(0.5, 3 * depth.softness)).clamped(to: 12...256).rounded(.up)
  }

  /// From its own space to the viewer's. From behind, a solid is its own mirror image.
  var rotation: Matrix {
    let turn = layer.projection.rotation
    return turn.w.z < 0 ? turn * Matrix([1, 0, 0], [0, 1, 0], [0, 0, -1]) : turn
  }

  /// How far the ray through a pixel moves for each unit of depth.
  var drift: Point { drift(lowest: Double(Lighting.lowest)) }

  func drift(lowest: Double) -> Point { -Point(rotation.w.x, rotation.w.y) / max(rotation.w.z, lowest) }

  /// - Parameter height: That of the highest thing that casts a shadow.
  func sun(over height: Double) -> Sun {
    var direction = SIMD3(depth.light, 1) * rotation
    direction /= direction.length
    direction.z = max(direction.z, Double(Lighting.lowest))
    var sun = Sun()
    sun.direction = SIMD3<Float>(direction / direction.length)
    sun.drift = SIMD2(sun.direction.x, sun.direction.y) / sun.direction.z
    sun.spread = Lighting.penumbraGain * Float(min(depth.softness, 10)) / pow(sun.direction.z, Lighting.penumbraPower)
    sun.widestPenumbra = Float(widestPenumbra)
    sun.longestClimb = Lighting.reach * Float(height) * sun.direction.z
    return sun
  }

  /// The surroundings swing with the light, so that the normal halfway between the light and the eye always mirrors the
  /// main lamp.
  /// - Parameters:
  ///   - table: Of the surroundings.
  ///   - face: What is slightly domed, as the kernels measure it.
  func reflection(of table: Table, domed face: Rect) -> Reflection {
    func halfway(to light: Point) -> SIMD3<Double> {
      let sum = SIMD3(light, 1) / SIMD3(light, 1).length + [0, 0, 1]
      return sum / sum.length
    }
    let swing = halfway(to: depth.light) - halfway(to: Point(Double(Lighting.usualX), Double(Lighting.usualY)))
    var reflection = Reflection(table: table.texture(side: Surroundings.tableSide, spanning: 2))
    reflection.turn = (SIMD3<Float>(rotation.x), SIMD3<Float>(rotation.y), SIMD3<Float>(rotation.w))
    reflection.across = SIMD3<Float>(rotation.x - swing.x * rotation.w)
    reflection.down = SIMD3<Float>(rotation.y - swing.y * rotation.w)
    reflection.center = SIMD2<Float>(face.center)
    reflection.doming = Lighting.doming / SIMD2<Float>(face.size.diagonal)
    return reflection
  }
}
