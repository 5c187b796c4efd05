import ReliefSystem

/// The tags of the first picture in a TIFF file, or in an EXIF block. One that is damaged has none.
struct TIFFDirectory {
  enum Tag: Int {
    case bitsPerSample = 258
    case photometric = 262
    case orientation = 274
    case samplesPerPixel = 277
    case colorMap = 320
    case extraSamples = 338
  }

  let bytes: [UInt8]

  /// The first value of a tag that holds one or two.
  subscript(tag: Tag) -> Int? { place(of: tag).map { number(at: $0) } }

  /// libtiff drops the alpha beside a palette, but keeps that beside greys. So such a file is read as greys, each of
  /// which stands for a colour.
  var asGreys: (bytes: [UInt8], palette: [UInt32])? {
    guard self[.photometric] == 3, self[.samplesPerPixel] == 2, let kind = place(of: .photometric),
      let map = place(of: .colorMap)
    else { return nil }
    var greys = bytes
    greys[kind + (isBigEndian ? 1 : 0)] = 1
    let start = number(at: map, width: 4)
    let palette = (0..<256).map { index -> UInt32 in
      (0..<3).reduce(0) { $0 << 8 | UInt32(number(at: start + 512 * $1 + 2 * index) >> 8) }
    }
    return (greys, palette)
  }

  /// libtiff multiplies by alpha, but for greys that were stored apart from it.
  var isReadPremultiplied: Bool { self[.samplesPerPixel] != 2 || self[.extraSamples] == 1 }

  private var isBigEndian: Bool { bytes.has("MM", at: 0) }

  private func number(at offset: Int, width: Int = 2) -> Int {
    bytes.number(at: offset, width: width, isBigEndian: isBigEndian)
  }

  private func place(of tag: Tag) -> Int? {
    let start = number(at: 4, width: 4)
    let entries = (0..<(number(at: 2) == 42 ? number(at: start) : 0)).lazy.map { start + 2 + 12 * $0 }
    return entries.first { $0 + 12 <= bytes.count && number(at: $0) == tag.rawValue }.map { $0 + 8 }
  }
}
