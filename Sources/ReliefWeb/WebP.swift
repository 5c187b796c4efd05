internal import CWebP
import ReliefGraphics
import ReliefSystem

enum WebP {
  /// The largest picture that fits in so many bytes. `draw` is given a factor from 1 down.
  static func fitting(
    bytes: Int, triesLossless: Bool = true, _ draw: (_ shrink: Double) throws(ReliefError) -> Picture
  ) throws(ReliefError) -> [UInt8] {
    var shrink = 1.0
    while true {
      let picture = try draw(shrink)
      let lossy = try encode(picture, quality: 88)
      // Flat colours are smaller without loss, and photographs far larger.
      if triesLossless && lossy.count <= 2 * bytes {
        let lossless = try encode(picture, quality: nil)
        if lossless.count <= bytes { return lossless }
      }
      if lossy.count <= bytes { return lossy }
      shrink *= (Double(bytes) / Double(lossy.count)).clamped(to: 0.5...0.85)
    }
  }

  private static func encode(_ picture: Picture, quality: Float?) throws(ReliefError) -> [UInt8] {
    var output: UnsafeMutablePointer<UInt8>?
    defer { WebPFree(output) }
    let width = Int32(picture.width)
    let height = Int32(picture.height)
    let count = picture.pixels.withUnsafeBytes { bytes in
      let start = bytes.bindMemory(to: UInt8.self).baseAddress
      guard let quality else { return WebPEncodeLosslessBGRA(start, width, height, 4 * width, &output) }
      return WebPEncodeBGRA(start, width, height, 4 * width, quality, &output)
    }
    guard count > 0 else { throw ReliefError("libwebp could not compress a picture", fix: "Free some memory.") }
    return Array(UnsafeBufferPointer(start: output, count: count))
  }
}
