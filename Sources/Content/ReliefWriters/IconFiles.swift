import ReliefGraphics
import ReliefPNG
import ReliefSystem

extension Picture {
  package func png(hasAlpha: Bool = true) -> [UInt8] {
    let compressor = PNGCompressor(width: width, hasAlpha: hasAlpha)
    let data = compressor.compress(self) + compressor.finish()
    return PNGChunk.header(size: size, hasAlpha: hasAlpha) + PNGChunk.bytes("IDAT", data) + PNGChunk.bytes("IEND")
  }
}

/// Files that hold one icon in several sizes.
package enum IconFile {
  /// - Parameter pictures: Squares of up to 256 pixels.
  package static func ico(_ pictures: [Picture]) -> [UInt8] {
    func numbers(_ numbers: Int..., width: Int) -> [UInt8] {
      numbers.flatMap { [UInt8](number: $0, width: width, isBigEndian: false) }
    }
    var directory = numbers(0, 1, pictures.count, width: 2)
    var data: [UInt8] = []
    for picture in pictures {
      let png = picture.png()
      // 256 is written as 0. There is no palette, and one plane of 32 bits.
      directory += numbers(picture.width, picture.height, 0, 0, width: 1) + numbers(1, 32, width: 2)
      directory += numbers(png.count, 6 + 16 * pictures.count + data.count, width: 4)
      data += png
    }
    return directory + data
  }

  /// - Parameter picture: Draws the icon with a side of so many pixels.
  package static func icns(_ picture: (Int) throws(ReliefError) -> Picture) throws(ReliefError) -> [UInt8] {
    func element(_ type: String, _ data: [UInt8]) -> [UInt8] { type.utf8 + PNGChunk.word(8 + data.count) + data }
    var elements: [UInt8] = []
    // macOS scrambles a PNG of the two smallest sizes, so they are planes, in runs of 128 plain bytes.
    for (colors, mask, side) in [("is32", "s8mk", 16), ("il32", "l8mk", 32)] {
      let pixels = try picture(side).pixels
      let planes = [16, 8, 0].flatMap { (shift: UInt32) in pixels.map { UInt8(truncatingIfNeeded: $0 >> shift) } }
      let runs = stride(from: 0, to: planes.count, by: 128).flatMap { [127] + planes[$0..<$0 + 128] }
      elements += element(colors, runs) + element(mask, pixels.map(\.alpha))
    }
    for (number, side) in zip(7..., [128, 256, 512, 1024, 32, 64, 256, 512]) {
      elements += element(number < 10 ? "ic0\(number)" : "ic\(number)", try picture(side).png())
    }
    return element("icns", elements)
  }
}
