internal import CZlib

/// Unpacks the gzip wrapper of an SVGZ file.
enum Gzip {
  enum Ending {
    case whole, cutOff, damaged, overLimit
  }

  static let magic: [UInt8] = [0x1F, 0x8B]

  /// Stops soon after `limit` bytes, however many the data would unpack to.
  static func unpack(_ packed: [UInt8], limit: Int) -> (bytes: [UInt8], ending: Ending) {
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    // Adding 16 to the window's bits asks for gzip's header and checksum.
    guard inflateInit2_(stream, 16 + MAX_WBITS, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) == Z_OK else {
      return ([], .damaged)
    }
    defer { inflateEnd(stream) }

    var (bytes, status) = ([UInt8](), Z_OK)
    packed.withUnsafeBufferPointer { input in
      (stream.pointee.next_in, stream.pointee.avail_in) = (input.baseAddress, uInt(input.count))
      withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
        while status == Z_OK && bytes.count <= limit {
          (stream.pointee.next_out, stream.pointee.avail_out) = (buffer.baseAddress, uInt(buffer.count))
          status = inflate(stream, Z_NO_FLUSH)
          bytes += buffer[..<(buffer.count - Int(stream.pointee.avail_out))]
        }
      }
    }
    if bytes.count > limit { return (bytes, .overLimit) }
    return (bytes, status == Z_STREAM_END ? .whole : status == Z_BUF_ERROR ? .cutOff : .damaged)
  }
}
