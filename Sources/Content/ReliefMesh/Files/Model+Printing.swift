import ReliefGraphics

extension Model {
  /// How far a colour reaches below the lowest of the top, in millimetres: three layers, so that it covers.
  private static let inlay: Double = 0.6

  /// A binary STL file.
  package var stl: [UInt8] {
    let mesh = Mesh(facets, floor: floor) { _ in .terrain }
    var bytes = Array("Relief, in millimetres".utf8)
    bytes += repeatElement(0, count: 80 - bytes.count)
    bytes.add(UInt32(mesh.triangles.count))
    for triangle in mesh.triangles {
      // From the corners as they are written, which is how readers check it.
      func corner(_ index: Int) -> Vector { Vector(millimetres(mesh.points[triangle[index]])) }
      let (a, b, c) = (corner(0), corner(1), corner(2))
      for vector in [(b - a).cross(c - a).unit, a, b, c] { bytes.add(vector: SIMD3(vector)) }
      bytes.add(UInt16(0))
    }
    return bytes
  }

  /// A 3MF file. The first colour is the base, and the rest are set into it, so that most layers need one filament.
  package var threeMF: [UInt8] {
    let seat = lowest - Float(Self.inlay / pitch)
    let bodies = inks.indices.map { ink in
      Mesh(facets, floor: ink == 0 ? floor : seat) { $0.ink == ink ? .terrain : ink == 0 ? .level(seat) : nil }
    }
    let parts = zip(bodies, inks.map(\.hex)).filter { !$0.0.triangles.isEmpty }
    var model = """
      <?xml version="1.0" encoding="UTF-8"?>
      <model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02"><resources>
      <basematerials id="1">\(parts.map { #"<base name="\#($1)" displaycolor="\#($1)"/>"# }.joined())</basematerials>

      """
    for (index, (mesh, color)) in parts.enumerated() {
      model += #"<object id="\#(index + 3)" name="\#(color)" type="model" pid="1" pindex="\#(index)"><mesh><vertices>"#
      for point in mesh.points.map(millimetres) {
        model += #"<vertex x="\#(point.x)" y="\#(point.y)" z="\#(point.z)"/>\#n"#
      }
      model += "</vertices><triangles>"
      for each in mesh.triangles { model += #"<triangle v1="\#(each.x)" v2="\#(each.y)" v3="\#(each.z)"/>\#n"# }
      model += "</triangles></mesh></object>\n"
    }
    model += """
      <object id="2" name="Relief" type="model"><components>
      \(parts.indices.map { #"<component objectid="\#($0 + 3)"/>"# }.joined())
      </components></object></resources><build><item objectid="2"/></build></model>
      """
    return [UInt8](zipping: [
      "[Content_Types].xml": """
      <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
      <Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
      </Types>
      """,
      "_rels/.rels": """
      <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
      <Relationship Id="model" Target="/3D/3dmodel.model"
       Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
      </Relationships>
      """,
      "3D/3dmodel.model": model,
    ])
  }
}

extension RGBA {
  fileprivate var hex: String {
    let number = [red, green, blue].reduce(1) { $0 << 8 | Int(($1 * 255).rounded()) }
    return "#" + String(number, radix: 16, uppercase: true).dropFirst()
  }
}
