import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefText

/// A layer's silhouette as paths, and its own colours as an image.
struct WebShape: Hashable {
  /// Outlines are traced as if the scene's longer side had this many pixels.
  private static let tracedSide: Double = 4_096
  /// What keeps a logo's page under 120 KB, or 300 KB with its colours. Both are before base64.
  private static let outlineBytes: Int = 44_000
  private static let colorBytes: Int = 130_000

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

  private var text: TextBlock? {
    if case .figure(let reference, _) = silhouette { reference.figure as? TextBlock } else { nil }
  }

  /// Traced pixels in one of the silhouette's.
  private var zoom: Double {
    let sides = silhouette.bounds.size.diagonal
    return min(Self.tracedSide / max(sceneSide * scale, sides.max()), (6e6 / sides.x / sides.y).squareRoot())
  }

  func json(addingTo images: inout [[UInt8]]) throws(ReliefError) -> JSONOutput {
    let toPoints = Point(repeating: 1 / scale)
    var json: JSONOutput = [
      "stretches": .flag(text == nil), "bounds": silhouette.bounds.scaled(by: toPoints).json,
      "unit": .number(1 / (zoom * scale * PathData.unitsPerPixel)),
    ]
    if edges == nil, let paths = exactPaths { return json + ["paths": .list(paths), "black": .flag(keepsColors)] }

    let region = PixelRect(covering: silhouette.bounds.scaled(by: Point(repeating: zoom))).expanded(by: 2)
    let stencil = silhouette.stencil(zoom: zoom, region: region, keepingColors: keepsColors)
    let contours = stencil.coverage.contours.map { $0.map { $0 + region.origin } }
    var outline = PathData.polylines(contours, tolerance: 0.2)
    // Each letter of a text needs its detail, however many there are.
    for tolerance in [0.4, 0.8, 1.6] where outline.utf8.count > Self.outlineBytes && text == nil {
      outline = PathData.polylines(contours, tolerance: tolerance)
    }
    let isIntricate = outline.utf8.count > Self.outlineBytes && text == nil
    let needsMask = edges == nil && (isIntricate || stencil.coverage.isSoft(around: contours))
    json =
      json + [
        "paths": needsMask ? [] : [["data": .string(outline)]], "black": .flag(keepsColors && stencil.ink == nil),
      ]

    func add(_ key: String, bytes: Int, _ picture: (Stencil) -> Picture) throws(ReliefError) {
      let side = min(2_048 / silhouette.bounds.size.diagonal.max(), zoom)
      var area = Rect.zero
      let image = try WebP.fitting(bytes: bytes) { shrink in
        let region = PixelRect(covering: silhouette.bounds.scaled(by: Point(repeating: side * shrink)))
        area = region.rect.scaled(by: toPoints / (side * shrink))
        return picture(silhouette.stencil(zoom: side * shrink, region: region, keepingColors: keepsColors))
      }
      json = json + [key: ["image": .number(Double(images.count)), "area": area.json]]
      images.append(image)
    }
    if needsMask {
      try add("mask", bytes: Self.outlineBytes * 3 / 4) { $0.coverage.map { UInt32($0) << 24 | 0xFF_FFFF } }
    }
    if stencil.ink != nil { try add("ink", bytes: keepsColors ? Self.colorBytes : 16_000, \.uncutInk) }
    return edges == .colors ? json + ["borders": .string(borders(in: region))] : json
  }

  /// Nil if the shape has no curves to give, and must be traced.
  private var exactPaths: [JSONOutput]? {
    if case .roundedRectangle(let size, let radii) = silhouette {
      return [["data": .string(PathData.curves(Path(roundedRectangle: size, radii: radii), zoom: zoom))]]
    }
    return text?.outlinesByBaseline?.sorted { $0.key < $1.key }.map { baseline, path in
      ["data": .string(PathData.curves(path, zoom: zoom * scale)), "baseline": .number(baseline)]
    }
  }

  private func borders(in region: PixelRect) -> String {
    // Borders are looked for at half the size, where an enlarged picture's are still sharp enough to find.
    let half = PixelRect(covering: region.rect.scaled(by: Point(repeating: 0.5)))
    let blur = Int(saturating: silhouette.rasterScale * zoom / 2).clamped(to: 1...8)
    let edgels = silhouette.stencil(zoom: zoom / 2, region: half, keepingColors: true).colorEdgels(blur: blur)
    return PathData.polylines(edgels.chains.map { $0.map { ($0 + half.origin + 0.5) * 2 } }, tolerance: 0.6)
  }
}
