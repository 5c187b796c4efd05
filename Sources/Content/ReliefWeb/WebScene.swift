import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

/// A scene after layout, as the runtime's data.
struct WebScene {
  /// The text alternative.
  let label: String
  let size: Size
  let background: RGBA
  let json: JSONOutput

  /// - Parameters:
  ///   - source: What it shows.
  ///   - name: The text alternative, if it has no words.
  ///   - advance: Told the share that is done. It may throw to stop the work.
  init(_ source: WebSource, name: String, advance: (Double) throws(ReliefError) -> Void) throws(ReliefError) {
    var encoder = try ListEncoder(source)
    let nodes = encoder.nodes()
    if source.host != nil { try encoder.checkEvenness(of: nodes, from: source) }
    size = source.size
    var images: [[UInt8]] = []
    func add(_ tables: [Picture]) throws(ReliefError) -> JSONOutput {
      for table in tables { images.append(try WebP.encode(table, quality: nil)) }
      return .indices(Array(images.count - tables.count..<images.count))
    }
    let finishes = try add(encoder.finishes.items.map { _ in Surroundings.studio.tables.withAlphaBelow })
    let substances = try add(encoder.substances.items.map { GrainKey(substance: $0, pixels: 256).picture(threads: 1) })
    var shapes: [JSONOutput] = []
    for shape in encoder.shapes.items {
      try advance(Double(shapes.count) / Double(encoder.shapes.items.count))
      shapes.append(try shape.json(addingTo: &images))
    }
    // The still takes what the runtime and the shapes leave of a logo's 120 KB.
    let room = (84_000 - JSONOutput.list(shapes).compactText.utf8.count) * 3 / 4 - images.joined().count
    let stills = try source.pages.map { page throws(ReliefError) in
      let bytes = room.clamped(to: 14_000...40_000) / source.pages.count
      return try WebP.file(of: source.still(of: page), within: bytes, triesLossless: false)
    }

    let words = encoder.words.joined(separator: " ").split(whereSeparator: \.isWhitespace).joined(separator: " ")
    label = words.isEmpty ? name : words
    background = source.pages[0].background.rgba
    json = [
      "label": .string(label), "size": .numbers(size.width, size.height), "background": background.json,
      "rest": ["roll": .number(source.rest.roll), "pitch": .number(source.rest.pitch)],
      "followsTilt": .flag(encoder.followsTilt), "nodes": .list(nodes), "shapes": .list(shapes),
      "finishes": finishes, "substances": substances,
      "ramps": .list(encoder.ramps.items.map { .list($0.map(JSONOutput.base64)) }),
      "images": .list(images.map(JSONOutput.base64)), "stills": .list(stills.map(JSONOutput.base64)),
    ]
  }
}

extension WebSource {
  /// What is shown until the textures are baked, and for good without WebGL.
  fileprivate func still(of page: Page) throws(ReliefError) -> Picture {
    let scale = 1_200 / size.diagonal.max()
    let pixels = PixelSize(covering: size.diagonal * scale)
    let composition = try compose(page, at: rest) { page throws(ReliefError) in
      try page.compose(pose: rest, pixels: pixels, scale: scale)
    }
    return Renderer().picture(of: composition.list)
  }
}

extension JSONOutput {
  static func numbers(_ values: Double...) -> JSONOutput { .list(values.map(number)) }
  static func indices(_ indices: [Int]) -> JSONOutput { .list(indices.map { .number(Double($0)) }) }

  fileprivate static func base64(_ bytes: [UInt8]) -> JSONOutput {
    .string(bytes.base64)
  }
}

extension Picture {
  /// An opaque picture of twice the height, since a browser multiplies colours by their alpha.
  fileprivate var withAlphaBelow: Picture {
    let halves = pixels + pixels.map { UInt32(whiteAt: $0.alpha) }
    return Picture(width: width, height: 2 * height, pixels: halves.map { $0 | 0xFF00_0000 })
  }
}

extension RGBA {
  var json: JSONOutput { .list(premultiplied.indices.map { .number((premultiplied[$0] * 1e4).rounded() / 1e4) }) }
}

extension Rect {
  var json: JSONOutput { .numbers(min.x, min.y, max.x, max.y) }
}
