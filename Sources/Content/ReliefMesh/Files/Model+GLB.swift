import ReliefGraphics
import ReliefRaster

extension Model {
  /// Triangles that meet at less than about 35° are shaded as one curve.
  private static let smoothness: Double = 0.82

  private struct Corner: Hashable {
    let point: Vector
    let normal: Vector
    /// Where it takes its colour from, in pixels.
    let texel: Point

    /// To the right along the surface. Like the normal, it has y pointing down.
    var tangent: Vector { normal.z > 1e-6 ? Vector(normal.z, 0, -normal.x).unit : Vector(1, 0, 0) }
  }

  /// The top of a solid, or its walls and underside.
  private struct Piece {
    let finish: Finish
    let isTop: Bool
    var corners: [Corner] = []
    var numbers: [Corner: UInt32] = [:]
    var indices: [UInt32] = []
  }

  /// A binary glTF file, in metres about its middle.
  package var glb: [UInt8] {
    var file = GLBWriter()
    let pieces = pieces
    let (colors, bumps) = textures(over: pieces)
    let images = [colors, bumps].map { picture in
      #"{"mimeType":"image/png","bufferView":\#(file.view(of: [UInt8](pngOfSize: picture.size) { picture[$0, $1] }))}"#
    }
    let primitives = pieces.enumerated().map { index, piece in
      func turned(_ vector: Vector) -> [Float] { [Float(vector.x), Float(-vector.y), Float(vector.z)] }
      let places = piece.corners.map { (millimetres($0.point) - SIMD3<Float>(size / 2)) / 1_000 }
      let texels = piece.corners.map { SIMD2<Float>(($0.texel + 0.5) / colors.size.diagonal) }
      return """
        {"material":\(index),"indices":\(file.accessor(of: piece.indices)),"attributes":{\
        "POSITION":\(file.accessor(of: places.flatMap { [$0.x, $0.y, $0.z] }, width: 3)),\
        "NORMAL":\(file.accessor(of: piece.corners.flatMap { turned($0.normal) }, width: 3)),\
        \(piece.isTop ? #""TANGENT":\#(file.accessor(of: piece.corners.flatMap { turned($0.tangent) + [1] }, width: 4)),"# : "")\
        "TEXCOORD_0":\(file.accessor(of: texels.flatMap { [$0.x, $0.y] }, width: 2))}}
        """
    }
    let used = Set(pieces.flatMap { extensions(of: $0.finish).map(\.name) }).sorted().map { "\"\($0)\"" }
    return file.finish(
      """
      \(used.isEmpty ? "" : #""extensionsUsed":\#(used.list),"#)\
      "scene":0,"scenes":[{"nodes":[0]}],"nodes":[{"name":"Relief","mesh":0}],"meshes":[{"primitives":\(primitives.list)}],\
      "materials":\(pieces.map(material).list),"images":\(images.list),"textures":[{"source":0},{"source":1}]
      """)
  }

  private func material(of piece: Piece) -> String {
    let members = extensions(of: piece.finish).map { #""\#($0.name)":{\#($0.values)}"# }
    return """
      {"name":"\(piece.isTop ? "Top" : "Sides")",\(piece.isTop ? #""normalTexture":{"index":1},"# : "")\
      "pbrMetallicRoughness":{"baseColorTexture":{"index":0},\
      "metallicFactor":\(piece.finish.metallic),"roughnessFactor":\(piece.finish.roughness)},\
      "extensions":{\(members.joined(separator: ","))}}
      """
  }

  private func extensions(of finish: Finish) -> [(name: String, values: String)] {
    let all = [
      (finish.clarity > 0, "transmission", #""transmissionFactor":\#(finish.clarity)"#),
      (finish.clarity > 0, "volume", #""thicknessFactor":\#(size.z / 1_000)"#),
      (finish.clarity > 0, "dispersion", #""dispersion":1"#),
      (finish.iridescence > 0, "iridescence", #""iridescenceFactor":\#(finish.iridescence)"#),
      // Matte paint has no sheen on screen.
      (!finish.reflects, "specular", #""specularFactor":0"#),
    ]
    return all.filter(\.0).map { ("KHR_materials_" + $1, $2) }
  }

  private var pieces: [Piece] {
    let mesh = Mesh(facets, floor: floor) { _ in .terrain }
    let normals = mesh.triangles.map(mesh.normal)
    let units = normals.map(\.unit)
    var fans = [[Int]](repeating: [], count: mesh.points.count)
    for (index, triangle) in mesh.triangles.enumerated() {
      for corner in 0..<3 { fans[triangle[corner]].append(index) }
    }
    // The back of a plate has the colour of its rim, and not a mirror image of what stands on it.
    let rim = normals.indices.first { normals[$0].z == 0 && mesh.labels[$0].min() == 0 }
      .map { mesh.points[mesh.triangles[$0].x].flat - 2.5 * units[$0].flat }
    let back = plan.stack.solids[0].artwork.isEmpty ? rim : nil

    var pieces: [Piece] = []
    for (index, triangle) in mesh.triangles.enumerated() {
      let (unit, sides) = (units[index], mesh.labels[index])
      let solid = plan.stack.solids[
        unit.z < 0 ? 0 : max(tiers[Int(sides.x.tier)].solid, tiers[Int(sides.y.tier)].solid)]
      let (finish, isTop) = (solid.depth.finish, unit.z > 0)
      let piece = pieces.firstIndex { $0.finish == finish && $0.isTop == isTop } ?? pieces.count
      if piece == pieces.count { pieces.append(Piece(finish: finish, isTop: isTop)) }
      for vertex in [triangle.x, triangle.y, triangle.z] {
        let alike = fans[vertex].lazy.filter {
          (units[$0] * unit).sum() > Self.smoothness && (units[$0].z > 0) == isTop
        }
        let (point, normal) = (mesh.points[vertex], unit.z == 1 ? unit : alike.reduce(.zero) { $0 + normals[$1] }.unit)
        // A wall has the colour of its own solid, a little way inside the outline.
        let texel = unit.z == 0 ? point.flat + (solid.isRaised ? -2.5 : 2.5) * normal.flat : point.flat
        let corner = Corner(point: point, normal: normal, texel: unit.z < 0 ? back ?? texel : texel)
        let number = pieces[piece].numbers[corner] ?? UInt32(pieces[piece].corners.count)
        if number == pieces[piece].corners.count {
          pieces[piece].numbers[corner] = number
          pieces[piece].corners.append(corner)
        }
        pieces[piece].indices.append(number)
      }
    }
    return pieces
  }

  /// Its colours with their grain, and how the renderer's normals differ from those of the triangles.
  private func textures(over pieces: [Piece]) -> (colors: Picture, bumps: Picture) {
    var colors = field.picture
    var leans = Bitmap<SIMD2<Float>>(width: colors.width, height: colors.height) { leans in
      for y in 0..<colors.height { for x in 0..<colors.width { leans[y * colors.width + x] = field.lean(x, y) } }
    }
    if let substance = plan.stack.solids.compactMap(\.depth.substance).first {
      let (length, center) = (plan.grain.length * plan.zoom, plan.grain.center * plan.zoom - field.region.origin)
      let table = GrainKey(substance: substance, pixels: length / 2).picture(threads: 2)
      let gains = SIMD4(substance.gains.z, substance.gains.y, substance.gains.x, 0)
      for y in 0..<colors.height {
        for x in 0..<colors.width {
          let place = (Point(Double(x), Double(y)) - center) * (Double(table.width - 1) / length)
          let entry = (table.repeated(at: place) / 255 - 0.5) * Float(field.finish(x, y).grain)
          let tinted = SIMD4<Float>(colors[x, y].channels) * (1 + entry.z * gains)
          colors[x, y] = UInt32(channels: SIMD4(pointwiseMin(tinted + 0.5, SIMD4(repeating: 255))))
          leans[x, y] += SIMD2(entry.y, entry.x)
        }
      }
    }
    var bumps = Picture(size: colors.size, filledWith: 0x8080FF)
    for piece in pieces where piece.isTop {
      for first in stride(from: 0, to: piece.indices.count, by: 3) {
        func corner(_ index: Int) -> Corner { piece.corners[Int(piece.indices[first + index])] }
        let (a, b, c) = (corner(0), corner(1), corner(2))
        let places = Matrix(Vector(a.texel, 1), Vector(b.texel, 1), Vector(c.texel, 1))
        let blend = places.inverse * Matrix(a.normal, b.normal, c.normal)
        leans.forEachRow(in: a.texel, b.texel, c.texel) { y, row in
          for x in row {
            let (normal, lean) = ((blend.x * Double(x) + blend.y * Double(y) + blend.w).unit, Point(leans[x, y]))
            let wanted = Vector(lean, max(1 - (lean * lean).sum(), 0).squareRoot())
            let tangent = Corner(point: .zero, normal: normal, texel: .zero).tangent
            let bump = Vector((wanted * tangent).sum(), (wanted * tangent.cross(normal)).sum(), (wanted * normal).sum())
            // Where the two are far apart, the pixel lies on both sides of a wall.
            guard bump.z > 0.5 else { continue }
            let levels = bump.unit * 127.5 + 128
            bumps[x, y] = UInt32(levels.x) << 16 | UInt32(levels.y) << 8 | UInt32(levels.z)
          }
        }
      }
    }
    return (colors, bumps)
  }
}

extension Picture {
  /// The blend of four pixels' channels, in a table whose last row and column are its first again.
  fileprivate func repeated(at place: Point) -> SIMD4<Float> {
    let period = size.diagonal - 1
    let within = place - (place / period).rounded(.down) * period
    let (x, y) = (Swift.min(Int(within.x), width - 2), Swift.min(Int(within.y), height - 2))
    func row(_ y: Int) -> SIMD4<Float> {
      SIMD4<Float>(self[x, y].channels).mixed(
        with: SIMD4<Float>(self[x + 1, y].channels), by: Float(within.x) - Float(x))
    }
    return row(y).mixed(with: row(y + 1), by: Float(within.y) - Float(y))
  }
}
