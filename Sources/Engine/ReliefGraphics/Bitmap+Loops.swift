/// Whole-picture loops without bounds checks, in the form that the compiler turns into vector code.
extension Bitmap {
  /// `write` must set every pixel.
  @inlinable @inline(__always)
  package init(width: Int, height: Int, writing write: (UnsafeMutablePointer<Pixel>) -> Void) {
    let pixels = [Pixel](unsafeUninitializedCapacity: width * height) { buffer, count in
      if let start = buffer.baseAddress { write(start) }
      count = width * height
    }
    self.init(width: width, height: height, pixels: pixels)
  }

  @inlinable @inline(__always)
  package func reading<Result>(_ body: (UnsafePointer<Pixel>) -> Result) -> Result {
    pixels.withUnsafeBufferPointer { body($0.baseAddress.unsafelyUnwrapped) }
  }

  @inlinable @inline(__always)
  package func map<New>(_ transform: (Pixel) -> New) -> Bitmap<New> {
    combined(with: self) { pixel, _ in transform(pixel) }
  }

  @inlinable @inline(__always)
  package func combined<Other, New>(with other: Bitmap<Other>, _ combine: (Pixel, Other) -> New) -> Bitmap<New> {
    combined(with: other, other) { first, second, _ in combine(first, second) }
  }

  @inlinable @inline(__always)
  package func combined<B, C, New>(with b: Bitmap<B>, _ c: Bitmap<C>, _ combine: (Pixel, B, C) -> New) -> Bitmap<New> {
    let count = pixels.count
    precondition(b.pixels.count == count && c.pixels.count == count)
    return Bitmap<New>(width: width, height: height) { output in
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
  @_specialize(where Pixel == UInt8)
  @_specialize(where Pixel == UInt32)
  package func cropped(to region: PixelRect, outside: Pixel) -> Bitmap {
    if region == PixelRect(size) { return self }
    var result = Bitmap(size: region.size, filledWith: outside)
    let left = max(region.x, 0)
    let right = min(region.x + region.width, width)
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
  package var total: Int {
    pixels.withUnsafeBufferPointer { $0.reduce(0) { $0 &+ Int($1) } }
  }

  /// The smallest region that holds every pixel but zeros.
  package var inkedRegion: PixelRect? {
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
