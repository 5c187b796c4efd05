import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

/// A scene after layout, as the runtime's data.
struct WebScene {
  /// What keeps the page of one logo under 250 KB, and the part of that for its outlines.
  private static let dataBytes: Int = 204_000
  private static let outlineBytes: Int = 70_000
  private static let maskBytes: ClosedRange<Int> = 10_000...30_000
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
    var store = Attachments(firstPicture: images.count)
    let items = encoder.shapes.items
    var shapes = items.map { _ in JSONOutput.list([]) }
    var taken = JSONOutput.list(nodes).compactText.utf8.count
    // Pictures grow by a third in base64.
    var room: Int { (Self.dataBytes - taken - store.lineBytes) * 3 / 4 - images.joined().count }
    // A flat shape may need a mask, which blurs fine detail. So it comes last, and its outline may take a mask's room.
    for (done, index) in items.indices.sorted(by: { items[$0].isSolid && !items[$1].isSolid }).enumerated() {
      try advance(Double(done) / Double(items.count))
      store.maskBytes = (room - Self.stillBytes.lowerBound - Self.leastColorBytes).clamped(to: Self.maskBytes)
      store.outlineBytes = items[index].isSolid ? outlineBytes : max(outlineBytes, store.maskBytes * 4 / 3)
      shapes[index] = items[index].json(attachingTo: &store)
      taken += shapes[index].compactText.utf8.count
    }
    // A logo's colours may take what is left, and so may each further picture.
    let share = room - Self.stillBytes.lowerBound - (store.pictures.compactMap(\.maskBytes).first ?? 0)
    for (picture, maskBytes) in store.pictures {
      try advance(1)
      images.append(try WebP.file(of: picture, within: maskBytes ?? max(share, Self.leastColorBytes)))
    }
    // These are shown until the textures are baked, and for good without WebGL.
    let stills = try source.pages.map { [scale = 1_200 / size.diagonal.max()] page throws(ReliefError) in
      let list = try source.compose(page, at: source.rest, scale: scale, listingTransforms: false).list
      let bytes = room.clamped(to: Self.stillBytes) / source.pages.count
      return try WebP.file(of: Renderer().picture(of: list), within: bytes, triesLossless: false)
    }

    let words = encoder.words.joined(separator: " ").split(whereSeparator: \.isWhitespace).joined(separator: " ")
    label = words.isEmpty ? name : words
    background = source.pages[0].background.rgba
    json = [
      "label": .string(label), "size": .numbers(size.width, size.height), "background": background.json,
      "rest": ["roll": .number(source.rest.roll), "pitch": .number(source.rest.pitch)],
      "followsTilt": .flag(encoder.followsTilt), "nodes": .list(nodes), "shapes": .list(shapes),
      "lines": .list(store.lines.items.map(JSONOutput.string)),
      "ramps": .list(encoder.ramps.items.map { .list($0.map(JSONOutput.base64)) }),
      "images": .list(images.map(JSONOutput.base64)), "stills": .list(stills.map(JSONOutput.base64)),
    ]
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
