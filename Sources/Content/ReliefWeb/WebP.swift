internal import CWebP
import ReliefGraphics
import ReliefSystem

enum WebP {
  /// The picture as a file of at most so many bytes, made smaller if need be.
  static func file(of whole: Picture, within bytes: Int, triesLossless: Bool = true) throws(ReliefError) -> [UInt8] {
    var picture = whole
    while true {
      let lossy = try encode(picture, quality: 88)
      // Flat colours are smaller without loss, and photographs far larger.
      if triesLossless && lossy.count <= bytes {
        let lossless = try encode(picture, quality: nil)
        if lossless.count <= bytes { return lossless }
      }
      if lossy.count <= bytes { return lossy }
      let sides =
        picture.size.diagonal * (Double(bytes) / Double(lossy.count)).squareRoot().clamped(to: 0.3...0.95) * 0.9
      picture = whole.shrunk(to: PixelSize(covering: sides))
    }
  }

  /// Without a quality, nothing is lost.
  static func encode(_ picture: Picture, quality: Float?) throws(ReliefError) -> [UInt8] {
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

extension Picture {
  /// Each pixel is the average over the area that it covers, weighted by alpha.
  fileprivate func shrunk(to small: PixelSize) -> Picture {
    let step = size.diagonal / small.diagonal
    var result = Picture(size: small, filledWith: 0)
    for index in result.pixels.indices {
      let area = Rect(origin: Point(Double(index % small.width), Double(index / small.width)) * step, size: Size(step))
      let touched = PixelRect(covering: area)
      var sum = SIMD4<Double>.zero
      for y in touched.y..<min(touched.y + touched.height, height) {
        for x in touched.x..<min(touched.x + touched.width, width) {
          let overlap = area.intersection(PixelRect(x: x, y: y, width: 1, height: 1).rect).size
          let pixel = self[x, y]
          sum +=
            SIMD4<Double>((pixel & 0xFF_FFFF | 1 << 24).channels) * Double(pixel.alpha) * overlap.width * overlap.height
        }
      }
      let alpha = sum.w / (step.x * step.y)
      sum /= max(sum.w, 1e-9)
      sum.w = alpha
      result.pixels[index] = UInt32(channels: SIMD4<Int32>(sum, rounding: .toNearestOrEven))
    }
    return result
  }
}
