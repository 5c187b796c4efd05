internal import CZlib
import ReliefGraphics
import ReliefSystem

/// Turns the rows of one picture into PNG's filtered and deflated stream.
package final class PNGCompressor {
  private let width: Int
  private let hasAlpha: Bool
  /// zlib keeps this address.
  private let stream: UnsafeMutablePointer<z_stream> = .allocate(capacity: 1)
  /// A filter's number and a filtered row, with a byte to spare so that each pixel can be stored as a word.
  private var line: [UInt8]
  private var buffer: [UInt8] = Array(repeating: 0, count: 1 << 16)

  package init(width: Int, hasAlpha: Bool) {
    self.width = width
    self.hasAlpha = hasAlpha
    line = Array(repeating: 0, count: 2 + width * (hasAlpha ? 4 : 3))
    stream.initialize(to: z_stream())
    // Level 4 is the first that looks ahead for longer matches, which dithered ramps are full of.
    let status = deflateInit_(stream, 4, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    precondition(status == Z_OK, "out of memory")
  }

  deinit {
    deflateEnd(stream)
    stream.deallocate()
  }

  /// - Returns: As much of the stream as is ready, which may be nothing.
  package func compress(_ rows: Picture) -> [UInt8] {
    precondition(rows.width == width)
    var output: [UInt8] = []
    rows.reading { pixels in
      for y in 0..<rows.height {
        filter(pixels + y * width)
        run(line, count: line.count - 1, flush: Z_NO_FLUSH, into: &output)
      }
    }
    return output
  }

  /// - Returns: The rest of the stream.
  package func finish() -> [UInt8] {
    var output: [UInt8] = []
    run([], count: 0, flush: Z_FINISH, into: &output)
    return output
  }

  /// Each byte less the one to its left. On smooth shading this does about as well as choosing among five filters.
  private func filter(_ row: UnsafePointer<UInt32>) {
    let width = width
    let step = hasAlpha ? 4 : 3
    line[0] = 1
    line.withUnsafeMutableBytes { line in
      let output = line.baseAddress.unsafelyUnwrapped + 1
      var left = SIMD4<UInt8>.zero
      for x in 0..<width {
        let pixel = unsafeBitCast(row[x], to: SIMD4<UInt8>.self)
        let argb = unsafeBitCast(pixel &- left, to: UInt32.self)
        output.storeBytes(of: (argb << 8 | argb >> 24).bigEndian, toByteOffset: x &* step, as: UInt32.self)
        left = pixel
      }
    }
  }

  private func run(_ input: UnsafePointer<UInt8>, count: Int, flush: Int32, into output: inout [UInt8]) {
    stream.pointee.next_in = input
    stream.pointee.avail_in = uInt(count)
    buffer.withUnsafeMutableBufferPointer { buffer in
      repeat {
        stream.pointee.next_out = buffer.baseAddress
        stream.pointee.avail_out = uInt(buffer.count)
        deflate(stream, flush)
        output += buffer[..<(buffer.count - Int(stream.pointee.avail_out))]
      } while stream.pointee.avail_out == 0
    }
  }
}
