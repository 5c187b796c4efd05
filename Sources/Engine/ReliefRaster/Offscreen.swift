import ReliefGraphics
import ReliefKernelTypes

/// A surface of its own, for drawing frame after frame without a window.
package final class Offscreen {
  package let surface: Surface
  private let memory: Buffer<UInt32>

  package init(size: PixelSize) {
    // Rows start on cache lines, so that a row of a tile is exactly one.
    let stride = (size.width + tileSide - 1) / tileSide * tileSide
    memory = Buffer(zeros: stride * size.height)
    surface = Surface(pixels: memory.start, width: size.width, height: size.height, stride: stride)
  }

  /// A copy of what has been drawn.
  package var picture: Picture { surface.picture }
}

extension Surface {
  /// A copy of its pixels.
  package var picture: Picture {
    Picture(width: width, height: height) { copy in
      for y in 0..<height { (copy + y * width).update(from: pixels + y * stride, count: width) }
    }
  }
}

extension Renderer {
  /// The whole frame at once.
  package func picture(of list: DisplayList) -> Picture {
    band(of: list, top: 0, height: list.size.height)
  }

  /// Draws a picture of any size in little memory, handing over bands of it from the top down.
  package func drawBands<Failure>(of list: DisplayList, _ receive: (Picture) throws(Failure) -> Void) throws(Failure) {
    // Anything up to a 4K window is one band, so that it is planned exactly as the window plans it.
    let rows = list.size.area <= 10_000_000 ? list.size.height : (1 << 23) / list.size.width / tileSide * tileSide
    for top in stride(from: 0, to: list.size.height, by: max(rows, 1)) {
      try receive(band(of: list, top: top, height: min(rows, list.size.height - top)))
    }
  }

  private func band(of list: DisplayList, top: Int, height: Int) -> Picture {
    var picture = Picture(size: PixelSize(width: list.size.width, height: height), filledWith: 0)
    picture.pixels.withUnsafeMutableBufferPointer { pixels in
      guard let start = pixels.baseAddress else { return }
      invalidate()
      draw(list, on: Surface(pixels: start, width: list.size.width, height: height, stride: list.size.width), top: top)
      invalidate()
    }
    return picture
  }
}
