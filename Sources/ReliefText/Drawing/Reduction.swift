import ReliefGraphics

extension Mask {
  /// Adds an image that is `samples` times too large, giving each pixel the mean of its share.
  /// - Parameters:
  ///   - origin: Where the image's origin falls, counted in samples.
  ///   - samples: 1, 2, 4 or 8 on each axis.
  mutating func add(_ image: OpenFont.Image, at origin: SIMD2<Int>, samples: SIMD2<Int>) {
    let corner = origin &- image.origin
    let (across, down) = (samples.x.trailingZeroBitCount, samples.y.trailingZeroBitCount)
    let columns = (corner.x >> across..<(corner.x + image.size.width + samples.x - 1) >> across).clamped(to: 0..<width)
    let rows = (corner.y >> down..<(corner.y + image.size.height + samples.y - 1) >> down).clamped(to: 0..<height)
    guard !columns.isEmpty else { return }

    // Each row is copied between margins of zeros, so that the loops below need no care at the image's edges.
    let first = columns.lowerBound * samples.x - corner.x
    let inside = (first..<first + columns.count * samples.x).clamped(to: 0..<image.size.width)
    var line = [UInt8](repeating: 0, count: columns.count * samples.x)
    var sums = [UInt16](repeating: 0, count: columns.count)
    let width = width
    line.withUnsafeMutableBufferPointer { line in
      sums.withUnsafeMutableBufferPointer { sums in
        pixels.withUnsafeMutableBufferPointer { pixels in
          guard let line = line.baseAddress, let sums = sums.baseAddress, let pixels = pixels.baseAddress else {
            return
          }
          for y in rows {
            sums.update(repeating: UInt16(samples.x * samples.y / 2), count: columns.count)
            let top = y * samples.y - corner.y
            for row in (top..<top + samples.y).clamped(to: 0..<image.size.height) {
              (line + inside.lowerBound - first).update(
                from: image.pixels + row * image.pitch + inside.lowerBound, count: inside.count)
              switch samples.x {
              case 1: addGroups(of: UInt8.self, in: line, to: sums, count: columns.count)
              case 2: addGroups(of: UInt16.self, in: line, to: sums, count: columns.count)
              case 4: addGroups(of: UInt32.self, in: line, to: sums, count: columns.count)
              default: addGroups(of: UInt64.self, in: line, to: sums, count: columns.count)
              }
            }
            let (target, shift) = (pixels + y * width + columns.lowerBound, UInt16(across + down))
            for x in 0..<columns.count { target[x] = UInt8(clamping: UInt16(target[x]) &+ sums[x] &>> shift) }
          }
        }
      }
    }
  }

  /// Adds a mask of the same size.
  mutating func add(_ other: Mask) {
    other.pixels.withUnsafeBufferPointer { other in
      pixels.withUnsafeMutableBufferPointer { pixels in
        for index in pixels.indices { pixels[index] = UInt8(clamping: UInt16(pixels[index]) &+ UInt16(other[index])) }
      }
    }
  }
}

/// Adds up each `Group` of bytes, all at once: pairs first, and then a product that gathers the pairs at the top.
@inline(__always)
private func addGroups<Group: FixedWidthInteger & BitwiseCopyable>(
  of _: Group.Type, in line: UnsafeRawPointer, to sums: UnsafeMutablePointer<UInt16>, count: Int
) {
  let even: UInt64 = 0x00FF_00FF_00FF_00FF
  for x in 0..<count {
    let group = UInt64(
      truncatingIfNeeded: line.loadUnaligned(fromByteOffset: x &* MemoryLayout<Group>.size, as: Group.self))
    let pairs = (group & even) &+ (group >> 8 & even)
    sums[x] &+= UInt16(truncatingIfNeeded: Group.bitWidth <= 16 ? pairs : (pairs &* 0x0001_0001_0001_0001) >> 48)
  }
}
