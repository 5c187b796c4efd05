/// Eight premultiplied colours.
struct Colors {
  var red: Lanes
  var green: Lanes
  var blue: Lanes
  var alpha: Lanes

  /// Makes each channel from its index: red is 0 and alpha is 3.
  @inline(__always)
  init(channels channel: (Int) -> Lanes) {
    red = channel(0)
    green = channel(1)
    blue = channel(2)
    alpha = channel(3)
  }

  @inline(__always)
  init(_ color: SIMD4<Float>) {
    self.init { Lanes(color[$0]) }
  }

  @inline(__always)
  subscript(channel: Int) -> Lanes {
    channel == 0 ? red : channel == 1 ? green : channel == 2 ? blue : alpha
  }

  @inline(__always)
  func faded(by share: Lanes) -> Colors {
    Colors { self[$0] * share }
  }

  @inline(__always)
  func over(_ behind: Colors) -> Colors {
    let showing = Lanes(1) - alpha
    return Colors { multiplyAdd(behind[$0], showing, self[$0]) }
  }

  /// 0xAARRGGBB. A level rounds up when its fraction and its threshold add up to 1.
  @inline(__always)
  func packed(thresholds: Lanes, isOpaque: Bool) -> Words {
    // Adding 2¹⁵ leaves eight bits of fraction, so the level is the second byte.
    let bias = thresholds + Lanes(0x1p15)
    @inline(__always) func level(_ value: Lanes) -> Words { multiplyAdd(value, Lanes(255), bias).bits & 0xFF00 }
    @inline(__always) func join(_ red: Lanes, _ green: Lanes, _ blue: Lanes) -> Words {
      (level(red) &<< 8) | level(green) | (level(blue) &>> 8)
    }
    if isOpaque { return join(red, green, blue) | Int32(bitPattern: 0xFF00_0000) }
    let straight = faded(by: Lanes(1) / alpha.atLeast(1e-6))
    @inline(__always) func unit(_ value: Lanes) -> Lanes { value.atLeast(0).atMost(1) }
    return join(unit(straight.red), unit(straight.green), unit(straight.blue)) | (level(unit(alpha)) &<< 16)
  }
}

extension SIMD4<Float> {
  @inline(__always)
  func over(_ behind: SIMD4<Float>) -> SIMD4<Float> {
    self + behind * (1 - w)
  }
}
