import ReliefGraphics

extension Mask {
  /// Adds an image that is `samples` times too wide, giving each pixel the mean of its share.
  /// - Parameters:
  ///   - origin: Where the image's origin falls, counted in samples across and in rows down.
  ///   - samples: 4 or 8.
  mutating func add(_ image: WordImage, at origin: SIMD2<Int>, samples: Int) {
    let corner = origin &- image.origin
    let shift = samples.trailingZeroBitCount
    let columns = (corner.x >> shift..<(corner.x + image.size.width + samples - 1) >> shift).clamped(to: 0..<width)
    guard !columns.isEmpty else { return }

    // Each row is copied between margins of zeros, so that the loop needs no care at the image's edges.
    let first = columns.lowerBound * samples - corner.x
    let inside = (first..<first + columns.count * samples).clamped(to: 0..<image.size.width)
    let line = UnsafeMutableRawBufferPointer.allocate(byteCount: columns.count * samples, alignment: 8)
    defer { line.deallocate() }
    line.initializeMemory(as: UInt8.self, repeating: 0)
    for y in (corner.y..<corner.y + image.size.height).clamped(to: 0..<height) {
      let source = image.pixels + (y - corner.y) * image.pitch + inside.lowerBound
      line.baseAddress?.advanced(by: inside.lowerBound - first).copyMemory(from: source, byteCount: inside.count)
      let start = y * width + columns.lowerBound
      if samples == 4 {
        addMeans(of: UInt32.self, in: line, at: start)
      } else {
        addMeans(of: UInt64.self, in: line, at: start)
      }
    }
  }

  /// Adds a mask of the same size.
  mutating func add(_ other: Mask) {
    other.pixels.withUnsafeBufferPointer { other in
      pixels.withUnsafeMutableBufferPointer { pixels in
        guard let target = pixels.baseAddress, let source = other.baseAddress else { return }
        for index in 0..<Swift.min(pixels.count, other.count) {
          target[index] = saturatingSum(target[index], source[index])
        }
      }
    }
  }

  /// Adds up the bytes of each `Group` by folding it in halves, in a loop that the compiler can vectorise.
  @inline(__always)
  private mutating func addMeans<Group: FixedWidthInteger & BitwiseCopyable>(
    of _: Group.Type, in line: UnsafeMutableRawBufferPointer, at start: Int
  ) {
    let even = Group(truncatingIfNeeded: 0x00FF_00FF_00FF_00FF as UInt64)
    let samples = UInt16(MemoryLayout<Group>.size)
    let groups = line.bindMemory(to: Group.self)
    pixels.withUnsafeMutableBufferPointer { pixels in
      guard let target = pixels.baseAddress?.advanced(by: start), let source = groups.baseAddress else { return }
      for x in 0..<groups.count {
        var sum = (source[x] & even) &+ (source[x] &>> 8 & even)
        sum &+= sum &>> 16
        if Group.bitWidth > 32 { sum &+= sum &>> 32 }
        let mean = (UInt16(truncatingIfNeeded: sum) &+ samples / 2) / samples
        target[x] = saturatingSum(target[x], UInt8(truncatingIfNeeded: mean))
      }
    }
  }
}

private func saturatingSum(_ a: UInt8, _ b: UInt8) -> UInt8 {
  a &+ min(b, ~a)
}
