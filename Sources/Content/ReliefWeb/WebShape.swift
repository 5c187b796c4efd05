import ReliefGraphics
import ReliefParts
import ReliefScene
import ReliefText

/// The path data and the pictures that shapes refer to by their numbers.
struct Attachments {
  var lines: Catalog<String> = Catalog()
  var pictures: [(picture: Picture, maskBytes: Int?)] = []
  /// The number of the first picture.
  let firstPicture: Int
  /// The most that the next outline, and the next mask, may take.
  var outlineBytes: Int = 0
  var maskBytes: Int = 0

  var lineBytes: Int { lines.items.reduce(0) { $0 + $1.utf8.count } }
}

/// A layer's silhouette as paths, and its own colours as an image.
struct WebShape: Hashable {
  let silhouette: Silhouette
  /// The silhouette's pixels in a point.
  let scale: Double
  /// In points.
  let sceneSide: Double
  let keepsColors: Bool
  let isSolid: Bool
  /// Whether it stretches with its box, as that is rounded to pixels.
  let stretches: Bool

  /// Pixels in one of the silhouette's, if the scene were 4,000 pixels long.
  private var fullZoom: Double { 4_000 / (sceneSide * scale) }

  /// The same, but within what is quick to trace and fits any texture.
  private var zoom: Double {
    let sides = silhouette.bounds.size.diagonal
    return min(fullZoom, 4_000 / sides.max(), (4e6 / sides.x / sides.y).squareRoot())
  }

  private func unit(at zoom: Double) -> JSONOutput { .number(1 / (zoom * scale * PathData.unitsPerPixel)) }

  func json(attachingTo store: inout Attachments) -> JSONOutput {
    let toPoints = Point(repeating: 1 / scale)
    var json: JSONOutput = ["stretches": .flag(stretches), "bounds": silhouette.bounds.scaled(by: toPoints).json]
    guard !silhouette.bounds.isEmpty else { return json + ["unit": 0] }
    if let paths = exactPaths(attachingTo: &store) {
      return json + ["unit": unit(at: fullZoom), "paths": .list(paths), "black": .flag(keepsColors)]
    }

    let region = PixelRect(covering: silhouette.bounds.scaled(by: Point(repeating: zoom))).expanded(by: 2)
    let stencil = silhouette.stencil(zoom: zoom, region: region, keepingColors: keepsColors)
    let contours = stencil.coverage.contours.map { $0.map { $0 + region.origin } }
    let outline = PathData.polylines(contours, within: store.outlineBytes)
    let needsMask = !isSolid && (outline.tolerance > 1 || stencil.coverage.isSoft(around: contours))
    json =
      json + [
        "unit": unit(at: zoom), "paths": needsMask ? [] : [["line": store.lines.index(of: outline.data)]],
        "black": .flag(keepsColors && stencil.ink == nil),
      ]

    func add(_ key: String, _ picture: Picture) {
      let area = region.rect.scaled(by: toPoints / zoom)
      json = json + [key: ["image": .number(Double(store.firstPicture + store.pictures.count)), "area": area.json]]
      store.pictures.append((picture, key == "mask" ? store.maskBytes : nil))
    }
    if needsMask { add("mask", stencil.coverage.map { UInt32($0) << 24 | 0xFF_FFFF }) }
    if stencil.ink != nil { add("ink", stencil.uncutInk) }
    return json
  }

  /// Nil if the shape has no lines to give, and must be traced.
  private func exactPaths(attachingTo store: inout Attachments) -> [JSONOutput]? {
    func path(_ lines: [[Point]]) -> JSONOutput {
      ["line": store.lines.index(of: PathData.polylines(lines, within: store.outlineBytes).data)]
    }
    func closed(_ outline: Path, scale: Point) -> JSONOutput {
      path(outline.polygons(scale: scale * fullZoom).map { $0 + [$0[0]] })
    }
    switch silhouette {
    case .roundedRectangle(let size, let radii):
      return [
        ["line": store.lines.index(of: PathData.curves(Path(roundedRectangle: size, radii: radii), zoom: fullZoom))]
      ]
    case .path(let outline):
      return outline.fillRule == .nonZero ? [closed(outline, scale: .one)] : nil
    case .figure(_, let size):
      guard let cutout = silhouette.cutout else {
        return silhouette.text?.outlinesByBaseline?.sorted { $0.key < $1.key }.map { baseline, path in
          let line = store.lines.index(of: PathData.curves(path, zoom: fullZoom * size.x))
          return ["line": line, "baseline": .number(baseline * size.y / scale)]
        }
      }
      // Those of about one width are stroked together.
      func strokes(_ strips: [Cutout.Strip], blend: JSONOutput?) -> [JSONOutput] {
        let groups = Dictionary(grouping: strips) { ($0.radius * size.min() * fullZoom * 2).rounded() }
        return groups.sorted { $0.key < $1.key }.map { width, strips in
          path(strips.map { $0.points.map { $0 * size * fullZoom } })
            + ["radius": .number(width / 2 / fullZoom / scale), "blend": blend]
        }
      }
      var paths = [closed(cutout.region, scale: size)]
      if let hole = cutout.hole { paths.append(closed(hole, scale: size) + ["blend": "out"]) }
      paths += strokes(cutout.grooves, blend: "out") + strokes(cutout.ridges, blend: nil)
      if let limit = cutout.limit { paths.append(closed(limit, scale: size) + ["blend": "in"]) }
      return paths
    }
  }
}

extension Silhouette {
  /// What layout placed, in its pixels.
  var box: Size {
    guard case .figure(let reference, let scale) = self else { return Size(pointwiseMax(bounds.max, .one)) }
    return Size(reference.figure.size.diagonal * scale)
  }

  var text: TextBlock? { figure as? TextBlock }
  var cutout: Cutout? { figure as? Cutout }

  private var figure: (any Figure)? { if case .figure(let reference, _) = self { reference.figure } else { nil } }
}
