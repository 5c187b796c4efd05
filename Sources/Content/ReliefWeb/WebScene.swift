import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

/// A scene after layout, as the runtime's data.
package struct WebScene {
  /// The text alternative.
  let label: String
  let background: RGBA
  let json: JSONOutput

  /// - Parameters:
  ///   - document: The scene, whose own pose is the one that it rests at.
  ///   - size: The points to lay it out in, if it has no size.
  ///   - name: The text alternative, if it has no words.
  ///   - advance: Told the share that is done. It may throw to stop the work.
  package init(
    _ document: SceneDocument, size: Size, name: String, advance: (Double) throws(ReliefError) -> Void
  ) throws(ReliefError) {
    let size = document.size ?? size
    let rest = document.pose ?? .rest
    var encoder = try ListEncoder(document.page, size: size)
    let nodes = encoder.nodes()
    var images: [[UInt8]] = []
    func add(_ tables: [Picture]) throws(ReliefError) -> JSONOutput {
      for table in tables { images.append(try WebP.encode(table, quality: nil)) }
      return .indices(Array(images.count - tables.count..<images.count))
    }
    let finishes = try add(encoder.finishes.items.map(\.table.withAlphaBelow))
    let substances = try add(encoder.substances.items.map { $0.table() })
    var shapes: [JSONOutput] = []
    for shape in encoder.shapes.items {
      try advance(Double(shapes.count) / Double(encoder.shapes.items.count))
      shapes.append(try shape.json(addingTo: &images))
    }
    // The still takes what the runtime and the shapes leave of a logo's 120 KB.
    let room = (84_000 - JSONOutput.list(shapes).compactText.utf8.count) * 3 / 4 - images.joined().count
    let still = try Self.still(of: document, size: size)
    images.append(try WebP.file(of: still, within: room.clamped(to: 14_000...40_000), triesLossless: false))

    let words = encoder.words.joined(separator: " ").split(whereSeparator: \.isWhitespace).joined(separator: " ")
    label = words.isEmpty ? name : words
    background = document.background.color.rgba
    json = [
      "label": .string(label), "size": .numbers(size.width, size.height), "background": background.json,
      "rest": ["roll": .number(rest.roll), "pitch": .number(rest.pitch)],
      "followsTilt": .flag(encoder.followsTilt), "nodes": .list(nodes), "shapes": .list(shapes),
      "finishes": finishes, "substances": substances,
      "ramps": .list(encoder.ramps.items.map(JSONOutput.base64)), "images": .list(images.map(JSONOutput.base64)),
    ]
  }

  /// What a browser without WebGL shows.
  private static func still(of document: SceneDocument, size: Size) throws(ReliefError) -> Picture {
    let scale = 1_200 / size.diagonal.max()
    let pixels = PixelSize(covering: size.diagonal * scale)
    return Renderer().picture(
      of: try document.page.compose(pose: document.pose ?? .rest, pixels: pixels, scale: scale).list)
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
