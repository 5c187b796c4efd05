import ReliefGraphics
import ReliefSystem

extension Bitmap<UInt32> {
  /// Pixels that the edge of `rect` crosses keep no more alpha than the part of them that is inside. A cairo clip would
  /// multiply instead, and so fade a shape that ends at the edge of the page twice.
  mutating func clear(outside rect: Rect) {
    func share(_ index: Int, from start: Double, to end: Double) -> Double {
      (min(end, Double(index + 1)) - max(start, Double(index))).clamped(to: 0...1)
    }
    let across = (0..<width).map { share($0, from: rect.min.x, to: rect.max.x) }
    let outerColumns = across.indices.filter { across[$0] < 1 }
    for y in 0..<height {
      let down = share(y, from: rect.min.y, to: rect.max.y)
      for x in down < 1 ? Array(0..<width) : outerColumns where self[x, y] != 0 {
        let most = (255 * across[x] * down).rounded()
        self[x, y] = self[x, y].faded(to: UInt8((255 * most / Double(self[x, y].alpha)).clamped(to: 0...255)))
      }
    }
  }
}

extension Bitmap where Pixel: FixedWidthInteger {
  /// Without `margin` pixels along each side.
  func inset(by margin: Int) -> Bitmap { cropped(to: PixelRect(size).expanded(by: -margin), outside: 0) }
}
