import ReliefGraphics
import ReliefSystem

extension Picture {
  /// Opaque, except that pixels with less alpha than `faintest` are cleared.
  package func laid(on matte: RGBA, faintest: UInt8 = 0) -> Picture {
    let levels = SIMD4(matte.blue, matte.green, matte.red, 1) * 255
    let behind = UInt32(channels: SIMD4(levels, rounding: .toNearestOrEven))
    return map { $0.alpha < faintest ? 0 : $0.premultiplied &+ behind.faded(to: 255 &- $0.alpha) }
  }

  /// With the nearest colours in its clear pixels. A video mixes neighbours' colours whatever their alpha, so black
  /// there would come back as a dark fringe.
  var bled: Picture {
    guard pixels.count > 1 else { return self }
    let half = halved.bled
    return Picture(width: width, height: height) { output in
      for y in 0..<height {
        for x in 0..<width {
          output[y * width + x] = self[x, y].alpha > 0 ? self[x, y] : half[x / 2, y / 2] & 0xFF_FFFF
        }
      }
    }
  }

  /// Each four pixels as one, whose colour is their mean by their alphas.
  package var halved: Picture {
    let (columns, rows) = ((width + 1) / 2, (height + 1) / 2)
    return Picture(width: columns, height: rows) { output in
      for y in 0..<rows {
        for x in 0..<columns {
          var sum = SIMD4<Int32>.zero
          for corner in 0..<4 {
            let pixel = self[min(2 * x + corner % 2, width - 1), min(2 * y + corner / 2, height - 1)]
            sum &+= (pixel & 0xFF_FFFF | 1 << 24).channels &* Int32(pixel.alpha)
          }
          var mean = (sum &+ sum.w / 2) / max(sum.w, 1)
          // Rounded up, so that no colour is lost however often it is halved.
          mean.w = (sum.w + 3) / 4
          output[y * columns + x] = UInt32(channels: mean)
        }
      }
    }
  }

  /// Black, and opaque only where it is unlike a colour.
  package func stencilled(against ground: RGBA) -> Picture {
    map { pixel in
      let unlikeness = ((pixel.rgb - ground.rgb).length - 0.35) / 0.15
      return UInt32(Double(pixel.alpha) * unlikeness.clamped(to: 0...1) + 0.5) << 24
    }
  }
}

extension UInt32 {
  /// Each from 0 to 1.
  package var rgb: SIMD3<Double> { SIMD3(Double(self >> 16 & 255), Double(self >> 8 & 255), Double(self & 255)) / 255 }
}
