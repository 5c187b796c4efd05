import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefText

/// A layer's silhouette as paths, and its own colours as an image.
struct WebShape: Hashable {
  /// What keeps a logo's page under 120 KB, or 300 KB with its colours. Images grow by a third in base64.
  private static let outlineBytes: Int = 44_000
  private static let opacityBytes: Int = 14_000
  private static let colorBytes: Int = 120_000

  let silhouette: Silhouette
  /// The silhouette's pixels in a point.
  let scale: Double
  /// In points.
  let sceneSide: Double
  let keepsColors: Bool
  /// Nil if the shape is flat.
  let edges: DepthEdges?

  /// What layout placed, in the silhouette's pixels.
  var box: Size {
    guard case .figure(let reference, let scale) = silhouette else { return silhouette.bounds.size }
    return Size(reference.figure.size.diagonal * scale)
  }

  var text: TextBlock? {
    if case .figure(let reference, _) = silhouette { reference.figure as? TextBlock } else { nil }
  }

  /// Pixels in one of the silhouette's, if the scene were 4,000 pixels long.
  private var fullZoom: Double { 4_000 / (sceneSide * scale) }

  /// The same, but within what is quick to trace and fits any texture.
  private var zoom: Double {
    let sides = silhouette.bounds.size.diagonal
    return min(fullZoom, 4_000 / sides.max(), (4e6 / sides.x / sides.y).squareRoot())
  }

  private func unit(at zoom: Double) -> JSONOutput { .number(1 / (zoom * scale * PathData.unitsPerPixel)) }

  func json(addingTo images: inout [[UInt8]]) throws(ReliefError) -> JSONOutput {
    guard !silhouette.bounds.isEmpty else { return ["stretches": .flag(true), "bounds": [0, 0, 0, 0], "unit": 0] }
    let toPoints = Point(repeating: 1 / scale)
    var json: JSONOutput = [
      "stretches": .flag(text == nil), "bounds": silhouette.bounds.scaled(by: toPoints).json,
    ]
    if edges == nil, let paths = exactPaths {
      return json + ["unit": unit(at: fullZoom), "paths": .list(paths), "black": .flag(keepsColors)]
    }

    let region = PixelRect(covering: silhouette.bounds.scaled(by: Point(repeating: zoom))).expanded(by: 2)
    let stencil = silhouette.stencil(zoom: zoom, region: region, keepingColors: keepsColors)
    let contours = stencil.coverage.contours.map { $0.map { $0 + region.origin } }
    // Each letter of a text needs its detail, however many there are.
    let outline = PathData.polylines(contours, tolerance: 0.2, within: text == nil ? Self.outlineBytes : .max)
    let needsMask = edges == nil && (outline.tolerance > 1 || stencil.coverage.isSoft(around: contours))
    json =
      json + [
        "unit": unit(at: zoom), "paths": needsMask ? [] : [["data": .string(outline.data)]],
        "black": .flag(keepsColors && stencil.ink == nil),
      ]

    func add(_ key: String, _ picture: Picture, within bytes: Int) throws(ReliefError) {
      let area = region.rect.scaled(by: toPoints / zoom)
      json = json + [key: ["image": .number(Double(images.count)), "area": area.json]]
      images.append(try WebP.file(of: picture, within: bytes))
    }
    if needsMask {
      try add("mask", stencil.coverage.map { UInt32($0) << 24 | 0xFF_FFFF }, within: Self.outlineBytes * 3 / 4)
    }
    if stencil.ink != nil {
      try add("ink", stencil.uncutInk, within: keepsColors ? Self.colorBytes : Self.opacityBytes)
    }
    return json
  }

  /// Nil if the shape has no curves to give, and must be traced.
  private var exactPaths: [JSONOutput]? {
    if case .roundedRectangle(let size, let radii) = silhouette {
      return [["data": .string(PathData.curves(Path(roundedRectangle: size, radii: radii), zoom: fullZoom))]]
    }
    return text?.outlinesByBaseline?.sorted { $0.key < $1.key }.map { baseline, path in
      ["data": .string(PathData.curves(path, zoom: fullZoom * scale)), "baseline": .number(baseline)]
    }
  }
}
