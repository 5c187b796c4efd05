import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

/// A scene after layout, as the runtime's data.
struct WebScene {
  /// What keeps the page of one logo under 250 KB, and the part of that for its outlines.
  private static let dataBytes: Int = 185_000
  private static let outlineBytes: Int = 70_000
  private static let maskBytes: Int = 30_000
  private static let leastColorBytes: Int = 14_000
  private static let stillBytes: ClosedRange<Int> = 14_000...30_000

  /// The text alternative.
  let label: String
  let size: Size
  let background: RGBA
  let json: JSONOutput
  /// The files of those that it draws with.
  let shaders: Set<String>

  /// - Parameters:
  ///   - source: What it shows.
  ///   - name: The text alternative, if it has no words.
  ///   - advance: Told the share that is done. It may throw to stop the work.
  init(_ source: WebSource, name: String, advance: (Double) throws(ReliefError) -> Void) throws(ReliefError) {
    var encoder = try ListEncoder(source)
    let nodes = encoder.nodes()
    if source.host != nil { try encoder.checkEvenness(of: nodes, from: source) }
    (size, shaders) = (source.size, encoder.shaders)
    var images = try encoder.reflections.items.map { tables throws(ReliefError) in
      try WebP.encode(tables.picture, quality: nil)
    }
    // Each letter of a text needs its detail, however many there are.
    let outlineBytes = encoder.words.isEmpty ? Self.outlineBytes / encoder.shapes.items.count.clamped(to: 2...5) : .max
    var store = Attachments(firstPicture: images.count, outlineBytes: outlineBytes)
    var shapes: [JSONOutput] = []
    for shape in encoder.shapes.items {
      try advance(Double(shapes.count) / Double(encoder.shapes.items.count))
      shapes.append(shape.json(attachingTo: &store))
    }
    let lines = JSONOutput.list(store.lines.items.map(JSONOutput.string))
    // Pictures grow by a third in base64. A logo's colours may take what is left, and so may each further picture.
    let taken = JSONOutput.list(nodes + shapes + [lines]).compactText.utf8.count
    var room: Int { (Self.dataBytes - taken) * 3 / 4 - images.joined().count }
    let share = room - Self.stillBytes.lowerBound - (store.pictures.contains(where: \.isMask) ? Self.maskBytes : 0)
    for (picture, isMask) in store.pictures {
      try advance(1)
      images.append(try WebP.file(of: picture, within: isMask ? Self.maskBytes : max(share, Self.leastColorBytes)))
    }
    let stills = try source.pages.map { page throws(ReliefError) in
      let bytes = room.clamped(to: Self.stillBytes) / source.pages.count
      return try WebP.file(of: source.still(of: page), within: bytes, triesLossless: false)
    }

    let words = encoder.words.joined(separator: " ").split(whereSeparator: \.isWhitespace).joined(separator: " ")
    label = words.isEmpty ? name : words
    background = source.pages[0].background.rgba
    json = [
      "label": .string(label), "size": .numbers(size.width, size.height), "background": background.json,
      "rest": ["roll": .number(source.rest.roll), "pitch": .number(source.rest.pitch)],
      "followsTilt": .flag(encoder.followsTilt), "nodes": .list(nodes), "shapes": .list(shapes),
      "lines": lines,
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

  init(_ value: Float) {
    self = .literal("\(value)")
  }

  fileprivate static func base64(_ bytes: [UInt8]) -> JSONOutput {
    .string(bytes.base64)
  }
}

extension RGBA {
  var json: JSONOutput { .list(premultiplied.indices.map { .number((premultiplied[$0] * 1e4).rounded() / 1e4) }) }
}

extension Rect {
  var json: JSONOutput { .numbers(min.x, min.y, max.x, max.y) }
}
