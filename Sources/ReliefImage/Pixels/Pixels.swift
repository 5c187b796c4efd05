import ReliefGraphics

/// The parts of 0xAARRGGBB.
extension UInt32 {
  var alpha: UInt8 { UInt8(truncatingIfNeeded: self >> 24) }
  /// Blue, green, red and alpha, with room for arithmetic.
  var channels: SIMD4<Int32> { SIMD4(truncatingIfNeeded: unsafeBitCast(self, to: SIMD4<UInt8>.self)) }

  init(channels: SIMD4<Int32>) {
    self = unsafeBitCast(SIMD4<UInt8>(truncatingIfNeeded: channels), to: UInt32.self)
  }

  /// Premultiplied white.
  init(whiteAt alpha: UInt8) {
    self = UInt32(alpha) &* 0x0101_0101
  }

  /// Every channel times `fraction` / 255, rounded. Two channels share each multiplication.
  func faded(to fraction: UInt8) -> UInt32 {
    func scaled(_ pair: UInt32) -> UInt32 {
      let product = (pair & 0xFF_00FF) &* UInt32(fraction) &+ 0x80_0080
      return ((product &+ (product >> 8) & 0xFF_00FF) >> 8) & 0xFF_00FF
    }
    return scaled(self) | scaled(self >> 8) << 8
  }

  var premultiplied: UInt32 { (self | 0xFF00_0000).faded(to: alpha) }
}

/// Whole-picture loops without bounds checks, in the form that the compiler turns into vector code.
extension Bitmap {
  /// `write` must set every pixel.
  @inline(__always)
  init(size: PixelSize, writing write: (UnsafeMutablePointer<Pixel>) -> Void) {
    let pixels = [Pixel](unsafeUninitializedCapacity: size.area) { buffer, count in
      if let start = buffer.baseAddress { write(start) }
      count = size.area
    }
    self.init(width: size.width, height: size.height, pixels: pixels)
  }

  @inline(__always)
  func reading<Result>(_ body: (UnsafePointer<Pixel>) -> Result) -> Result {
    pixels.withUnsafeBufferPointer { body($0.baseAddress.unsafelyUnwrapped) }
  }

  @inline(__always)
  func map<New>(_ transform: (Pixel) -> New) -> Bitmap<New> {
    combined(with: self) { pixel, _ in transform(pixel) }
  }

  @inline(__always)
  func combined<Other, New>(with other: Bitmap<Other>, _ combine: (Pixel, Other) -> New) -> Bitmap<New> {
    combined(with: other, other) { first, second, _ in combine(first, second) }
  }

  @inline(__always)
  func combined<B, C, New>(with b: Bitmap<B>, _ c: Bitmap<C>, _ combine: (Pixel, B, C) -> New) -> Bitmap<New> {
    let count = pixels.count
    precondition(b.pixels.count == count && c.pixels.count == count)
    return Bitmap<New>(size: size) { output in
      reading { a in
        b.reading { b in
          c.reading { c in
            for index in 0..<count { output[index] = combine(a[index], b[index], c[index]) }
          }
        }
      }
    }
  }

  /// The pixels of `region`, with `outside` where it reaches past the edges.
  func cropped(to region: PixelRect, outside: Pixel) -> Bitmap {
    if region == PixelRect(size) { return self }
    var result = Bitmap(size: region.size, filledWith: outside)
    let (left, right) = (max(region.x, 0), min(region.x + region.width, width))
    guard left < right else { return result }
    result.pixels.withUnsafeMutableBufferPointer { output in
      reading { input in
        for y in stride(from: max(region.y, 0), to: min(region.y + region.height, height), by: 1) {
          let start = output.baseAddress.unsafelyUnwrapped + (y - region.y) * region.width + left - region.x
          start.update(from: input + y * width + left, count: right - left)
        }
      }
    }
    return result
  }
}

extension Bitmap<UInt8> {
  /// The sum of all pixels.
  var total: Int {
    pixels.withUnsafeBufferPointer { $0.reduce(0) { $0 &+ Int($1) } }
  }

  /// The smallest region that holds every pixel but zeros.
  var inkedRegion: PixelRect? {
    var inked = Rect.zero
    reading { pixels in
      for y in 0..<height {
        let row = UnsafeBufferPointer(start: pixels + y * width, count: width)
        guard let left = row.firstIndex(where: { $0 > 0 }) else { continue }
        let right = row.lastIndex { $0 > 0 } ?? left
        inked = inked.union(Rect(min: Point(Double(left), Double(y)), max: Point(Double(right + 1), Double(y + 1))))
      }
    }
    return inked.isEmpty ? nil : PixelRect(covering: inked)
  }
}

extension PixelRect {
  init(_ size: PixelSize) {
    self.init(x: 0, y: 0, width: size.width, height: size.height)
  }

  var rect: Rect { Rect(origin: origin, size: Size(size.diagonal)) }

  func expanded(by margin: Int) -> PixelRect {
    PixelRect(x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin)
  }
}
