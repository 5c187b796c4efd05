import ReliefGraphics

extension Mask {
  /// Adds an image that is `samples` times too large, giving each pixel the mean of its share.
  /// - Parameters:
  ///   - origin: Where the image's origin falls, counted in samples.
  ///   - samples: 1, 2, 4 or 8 on each axis.
  mutating func add(_ image: WordImage, at origin: SIMD2<Int>, samples: SIMD2<Int>) {
    let (corner, width) = (origin &- image.origin, width)
    let (across, down) = (samples.x.trailingZeroBitCount, samples.y.trailingZeroBitCount)
    let columns = (corner.x >> across..<(corner.x + image.size.width + samples.x - 1) >> across).clamped(to: 0..<width)
    let rows = (corner.y >> down..<(corner.y + image.size.height + samples.y - 1) >> down).clamped(to: 0..<height)
    guard !columns.isEmpty else { return }

    // Each row is copied between margins of zeros, so that the loops need no care at the image's edges.
    let (count, first) = (columns.count, columns.lowerBound * samples.x - corner.x)
    let inside = (first..<first + count * samples.x).clamped(to: 0..<image.size.width)
    let line = UnsafeMutablePointer<UInt8>.allocate(capacity: count * samples.x)
    let sums = UnsafeMutablePointer<UInt16>.allocate(capacity: count)
    defer { _ = (line.deallocate(), sums.deallocate()) }
    line.initialize(repeating: 0, count: count * samples.x)

    pixels.withUnsafeMutableBufferPointer { pixels in
      guard let pixels = pixels.baseAddress else { return }
      for y in rows {
        sums.initialize(repeating: UInt16(samples.x * samples.y / 2), count: count)
        let top = y * samples.y - corner.y
        for row in (top..<top + samples.y).clamped(to: 0..<image.size.height) {
          let source = image.pixels + row * image.pitch + inside.lowerBound
          (line + inside.lowerBound - first).update(from: source, count: inside.count)
          switch samples.x {
          case 1: addGroups(of: UInt8.self, in: line, to: sums, count: count)
          case 2: addGroups(of: UInt16.self, in: line, to: sums, count: count)
          case 4: addGroups(of: UInt32.self, in: line, to: sums, count: count)
          default: addGroups(of: UInt64.self, in: line, to: sums, count: count)
          }
        }
        let (target, shift) = (pixels + y * width + columns.lowerBound, UInt16(across + down))
        for x in 0..<count { target[x] = saturatingSum(target[x], UInt8(truncatingIfNeeded: sums[x] &>> shift)) }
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
}

private func saturatingSum(_ a: UInt8, _ b: UInt8) -> UInt8 {
  a &+ min(b, ~a)
}

/// Adds up the bytes of each `Group` by folding it in halves, in a loop that the compiler can vectorise.
@inline(__always)
private func addGroups<Group: FixedWidthInteger & BitwiseCopyable>(
  of _: Group.Type, in line: UnsafeRawPointer, to sums: UnsafeMutablePointer<UInt16>, count: Int
) {
  let even = Group(truncatingIfNeeded: 0x00FF_00FF_00FF_00FF as UInt64)
  for x in 0..<count {
    var group = line.loadUnaligned(fromByteOffset: x &* MemoryLayout<Group>.size, as: Group.self)
    if Group.bitWidth > 8 { group = (group & even) &+ (group &>> 8 & even) }
    if Group.bitWidth > 16 { group &+= group &>> 16 }
    if Group.bitWidth > 32 { group &+= group &>> 32 }
    sums[x] &+= UInt16(truncatingIfNeeded: group)
  }
}
