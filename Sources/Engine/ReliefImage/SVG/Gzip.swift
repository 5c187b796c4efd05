internal import CZlib
import ReliefSystem

extension ArtworkFile {
  /// The bytes without the gzip wrapper of an SVGZ file, if they have one.
  func unpacked() throws(ReliefError) -> [UInt8] {
    guard bytes.starts(with: [0x1F, 0x8B]) else { return bytes }
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    // Adding 16 to the window's bits asks for gzip's header and checksum.
    var status = inflateInit2_(stream, 16 + MAX_WBITS, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    defer { inflateEnd(stream) }
    // Memory that is not written to costs nothing.
    let text = [UInt8](unsafeUninitializedCapacity: Limits.svgBytes + 1) { output, count in
      bytes.withUnsafeBufferPointer { input in
        stream.pointee.next_in = input.baseAddress
        stream.pointee.avail_in = uInt(input.count)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_out = uInt(Limits.svgBytes + 1)
        if status == Z_OK { status = inflate(stream, Z_FINISH) }
      }
      count = Int(stream.pointee.total_out)
    }
    if text.count > Limits.svgBytes { throw tooMuch("unpacks to more than the limit of \(Limits.svgBytes >> 20) MB") }
    guard status == Z_STREAM_END else { throw status == Z_BUF_ERROR ? cutOff : damaged("it cannot be unpacked") }
    return text
  }
}
