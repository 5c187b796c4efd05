/// A piece of an edge, about a pixel long, placed to a fraction of a pixel. Pixels are centred on whole numbers.
package struct Edgel {
  package let center: SIMD2<Float>
  /// Of unit length.
  package let normal: SIMD2<Float>

  package init(center: SIMD2<Float>, normal: SIMD2<Float>) {
    self.center = center
    self.normal = normal
  }
}

/// One step along a row or a column. Each edge is measured along whichever of the two crosses it more squarely.
private struct Axis {
  let x: Int
  let y: Int

  static var across: Axis { Axis(x: 1, y: 0) }
  static var down: Axis { Axis(x: 0, y: 1) }

  func edgel(atX column: Int, y row: Int, offset: Float, along: Float, across: Float) -> Edgel? {
    guard abs(along) >= 0.9 * abs(across), along != 0 else { return nil }
    let step = SIMD2(Float(x), Float(y))
    let gradient = along * step + across * SIMD2(step.y, step.x)
    return Edgel(center: SIMD2(Float(column), Float(row)) + offset * step, normal: gradient / gradient.length)
  }
}

extension Bitmap where Pixel: FixedWidthInteger {
  /// Zero beyond the edges.
  @inline(__always)
  fileprivate func pixel(_ x: Int, _ y: Int, along axis: Axis, _ steps: Int, aside: Int = 0) -> Pixel {
    let column = x + steps * axis.x + aside * axis.y
    let row = y + steps * axis.y + aside * axis.x
    return column >= 0 && row >= 0 && column < width && row < height ? self[column, row] : 0
  }

  /// Visits each pixel that differs in any of `bits` from the next one along an axis, those just outside included.
  @inline(__always)
  fileprivate func forEachChange(in bits: Pixel, _ visit: (Int, Int, Axis) -> Void) {
    let blank = Bitmap(width: width, height: 1, pixels: Array(repeating: 0, count: width))
    reading { first in
      blank.reading { blank in
        for y in -1..<height {
          let row = y < 0 ? blank : first + y * width
          let below = y + 1 < height ? first + (y + 1) * width : blank
          if row[0] & bits != 0 { visit(-1, y, .across) }
          for start in stride(from: 0, to: width, by: 32) {
            // Most stretches have no change, which vector code finds at once.
            if start + 32 < width {
              var changes: Pixel = 0
              for x in 0..<32 {
                changes |= (row[start &+ x] ^ row[start &+ x &+ 1]) | (row[start &+ x] ^ below[start &+ x])
              }
              if changes & bits == 0 { continue }
            }
            for x in start..<Swift.min(start + 32, width) {
              if (row[x] ^ (x &+ 1 < width ? row[x &+ 1] : 0)) & bits != 0 { visit(x, y, .across) }
              if (row[x] ^ below[x]) & bits != 0 { visit(x, y, .down) }
            }
          }
        }
      }
    }
  }
}

extension Mask {
  /// The outline, where the coverage passes a half.
  package var edgels: [Edgel] {
    var edgels: [Edgel] = []
    forEachChange(in: 0x80) { x, y, axis in
      func level(_ steps: Int, aside: Int = 0) -> Float { Float(pixel(x, y, along: axis, steps, aside: aside)) / 255 }
      func window(aside: Int) -> Float { (-1...2).reduce(0) { $0 + level($1, aside: aside) } }
      let jump = level(1) - level(0)
      // A sharp edge lies where the two pixels' areas put it. A soft one is interpolated.
      let byArea = 0.5 + (jump > 0 ? 1 : -1) * (1 - level(0) - level(1))
      let offset = abs(jump) > 0.45 ? byArea : (0.5 - level(0)) / jump
      // The sums along the neighbouring lines say how far the edge has moved there, unless another edge is as near.
      let rise = level(2) - level(-1)
      let isAlone = abs(rise) >= abs(jump)
      let across =
        isAlone
        ? window(aside: 1) - window(aside: -1)
        : level(0, aside: 1) + level(1, aside: 1) - level(0, aside: -1) - level(1, aside: -1)
      if let edgel = axis.edgel(atX: x, y: y, offset: offset, along: isAlone ? rise : jump, across: across / 2) {
        edgels.append(edgel)
      }
    }
    return edgels
  }
}
