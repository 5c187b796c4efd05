import ReliefSystem

package struct PixelSize: Hashable, Sendable {
  package var width: Int
  package var height: Int

  package init(width: Int, height: Int) {
    self.width = width
    self.height = height
  }

  /// At least one pixel each way.
  package init(covering diagonal: Point) {
    self = PixelRect(covering: Rect(size: Size(pointwiseMax(diagonal, .one)))).size
  }

  package var area: Int { width * height }
  package var rect: Rect { Rect(size: Size(diagonal)) }
  package var diagonal: Point { Point(Double(width), Double(height)) }
}

/// A rectangle of whole pixels.
package struct PixelRect: Hashable, Sendable {
  package var x: Int
  package var y: Int
  package var width: Int
  package var height: Int

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.x = x
    self.y = y
    self.width = width
    self.height = height
  }

  package init(_ size: PixelSize) {
    self.init(x: 0, y: 0, width: size.width, height: size.height)
  }

  /// Every pixel that `rect` touches.
  package init(covering rect: Rect) {
    x = Int(saturating: rect.min.x.rounded(.down))
    y = Int(saturating: rect.min.y.rounded(.down))
    width = rect.isEmpty ? 0 : Int(saturating: rect.max.x.rounded(.up)) - x
    height = rect.isEmpty ? 0 : Int(saturating: rect.max.y.rounded(.up)) - y
  }

  package var origin: Point { Point(Double(x), Double(y)) }
  package var size: PixelSize { PixelSize(width: width, height: height) }
  package var isEmpty: Bool { width <= 0 || height <= 0 }
  package var rect: Rect { Rect(origin: origin, size: Size(size.diagonal)) }

  package func expanded(by margin: Int) -> PixelRect {
    PixelRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
  }
}

extension PixelSize {
  /// Refuses a size that no picture may have.
  package init(picture sides: Point) throws(ReliefError) {
    guard all(sides .>= 1), all(sides .<= Double(Limits.pictureSide)) else {
      throw ReliefError(
        "a picture of \(sides.x.literal)x\(sides.y.literal) is outside the limit of 1 to "
          + "\(Limits.pictureSide.grouped) pixels on a side", fix: "Choose another size or scale.")
    }
    self.init(width: Int(sides.x), height: Int(sides.y))
  }
}
