internal import CZlib
import ReliefGraphics
import ReliefSystem

/// The framing that PNG and APNG files share.
package enum PNGChunk {
  package static let signature: [UInt8] = [0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A]

  package static func bytes(_ type: String, _ data: [UInt8] = []) -> [UInt8] {
    let body = Array(type.utf8) + data
    return word(data.count) + body + word(Int(crc32_z(0, body, body.count)))
  }

  /// The start of a file of 8-bit sRGB.
  package static func header(size: PixelSize, hasAlpha: Bool) -> [UInt8] {
    signature + bytes("IHDR", word(size.width) + word(size.height) + [8, hasAlpha ? 6 : 2, 0, 0, 0])
      + bytes("sRGB", [0])
  }

  package static func word(_ number: Int) -> [UInt8] {
    [UInt8](number: number, width: 4)
  }
}
