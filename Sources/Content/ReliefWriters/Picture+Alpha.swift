import ReliefGraphics

/// For formats that cannot keep straight alpha as it is.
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

  /// Each four pixels' mean colour by their alphas, as opaque as the most opaque of them.
  private var halved: Picture {
    let (columns, rows) = ((width + 1) / 2, (height + 1) / 2)
    return Picture(width: columns, height: rows) { output in
      for y in 0..<rows {
        for x in 0..<columns {
          var (sum, weight, most) = (SIMD4<Float>.zero, Float.leastNormalMagnitude, UInt8(0))
          for corner in 0..<4 {
            let pixel = self[min(2 * x + corner % 2, width - 1), min(2 * y + corner / 2, height - 1)]
            sum += SIMD4(pixel.channels) * Float(pixel.alpha)
            weight += Float(pixel.alpha)
            most = max(most, pixel.alpha)
          }
          let mean = most == 0 ? .zero : sum / weight + 0.5
          output[y * columns + x] = UInt32(most) << 24 | UInt32(mean.z) << 16 | UInt32(mean.y) << 8 | UInt32(mean.x)
        }
      }
    }
  }
}
