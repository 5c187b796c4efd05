import ReliefGraphics
import ReliefSystem

/// Takes the frames of a file, and keeps the first of those that show the most: an animation may start empty.
final class Frames {
  private(set) var claimedSize: PixelSize?
  private(set) var fullest: (raster: Raster, ink: Int)?
  /// Puts right what a decoder gives.
  var correct: ((UInt32) -> UInt32)?
  private let format: ArtworkFile.Format
  private var pixelsLeft: Int = 2 * Limits.artworkPixels

  init(of format: ArtworkFile.Format) {
    self.format = format
  }

  static func from(_ context: UnsafeMutableRawPointer?) -> Frames {
    Unmanaged.fromOpaque(context.unsafelyUnwrapped).takeUnretainedValue()
  }

  func accepts(_ size: PixelSize) -> Bool {
    claimedSize = size
    return size.excess == nil
  }

  /// Takes straight red, green, blue and alpha, and says whether to go on to the next frame.
  func read(_ pixels: UnsafePointer<UInt8>?, size: PixelSize, icc: [UInt8]) -> Bool {
    let profile = ColorProfile(icc: icc)
    let stored = UnsafeRawBufferPointer(start: pixels, count: 4 * size.area).bindMemory(to: UInt32.self)
    var collector = RowCollector(size: size)
    for y in 0..<size.height {
      var row = stored[y * size.width..<(y + 1) * size.width].map { $0.bigEndian >> 8 | $0.bigEndian << 24 }
      if let correct { row = row.map(correct) }
      profile.convert(&row)
      collector.add(row, y: y)
    }
    let raster = collector.finish(isLossy: format == .avif || format == .webp)
    let corner = raster.picture[0, 0]
    let ink = raster.picture.pixels.count { $0.difference(from: corner) > 32 }
    if fullest.map({ ink > $0.ink + $0.ink / 50 }) ?? true { fullest = (raster, ink) }
    pixelsLeft -= max(size.area, 100_000)
    return (format == .gif || format == .webp) && pixelsLeft > 0
  }
}
