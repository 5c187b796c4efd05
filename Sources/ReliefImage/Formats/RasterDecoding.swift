internal import CDecoders
import ReliefGraphics
import ReliefSystem

extension ArtworkFile {
  private typealias Decoder = UnsafeMutablePointer<relief_decoder>
  /// Where each pass of an interlaced PNG starts, and how far apart its pixels are.
  private static let adam7: [(x: Int, y: Int, across: Int, down: Int)] = [
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
  ]

  /// The size that a PNG, JPEG or WebP header claims, which may be nothing or far too much.
  var claimedSize: PixelSize {
    guard format == .webp else {
      let size = try? withDecoder { PixelSize(width: Int($0.pointee.width), height: Int($0.pointee.height)) }
      return size ?? PixelSize(width: 0, height: 0)
    }
    return PixelSize(width: Int(webPFeatures.width), height: Int(webPFeatures.height))
  }

  /// Decodes a PNG, JPEG or WebP file.
  func raster() throws(ReliefError) -> Raster {
    let size = claimedSize
    try check(size)
    if format == .webp { return try webPRaster(of: size) }
    return try withDecoder { decoder throws(ReliefError) in try raster(of: size, from: decoder) }
  }

  private func withDecoder<Value>(_ body: (Decoder) throws(ReliefError) -> Value) throws(ReliefError) -> Value {
    try bytes.withUnsafeBufferPointer { bytes throws(ReliefError) in
      guard let decoder = (format == .png ? relief_open_png : relief_open_jpeg)(bytes.baseAddress, bytes.count) else {
        throw .system("read it", file: path)
      }
      defer { decoder.pointee.close(decoder) }
      return try body(decoder)
    }
  }

  private func raster(of size: PixelSize, from decoder: Decoder) throws(ReliefError) -> Raster {
    var failure: ReliefError { decoder.pointee.is_cut_off ? cutOff : damaged(String(cString: decoder.pointee.failure)) }
    let header = decoder.pointee
    guard header.failure == nil else { throw failure }
    let orientation = Orientation(exif: Array(UnsafeBufferPointer(start: header.exif, count: header.exif_count)))
    var collector = RowCollector(size: size, isInOrder: !header.is_interlaced)
    var row = [UInt32](repeating: 0, count: size.width)
    for pass in header.is_interlaced ? Self.adam7 : [(0, 0, 1, 1)] where pass.x < size.width {
      for y in stride(from: pass.y, to: size.height, by: pass.down) {
        guard header.read_row(decoder, &row) else { throw failure }
        // Inverted C, M and Y are red, green and blue before K darkens them.
        if header.is_cmyk { row = row.map { ($0.byteSwapped >> 8).faded(to: $0.alpha) | 0xFF00_0000 } }
        collector.add(row, y: y, from: pass.x, by: pass.across)
      }
    }
    return orientation.righted(collector.finish(isLossy: format == .jpeg))
  }

  private var webPFeatures: WebPBitstreamFeatures {
    var features = WebPBitstreamFeatures()
    WebPGetFeatures(bytes, bytes.count, &features)
    return features
  }

  private func webPRaster(of size: PixelSize) throws(ReliefError) -> Raster {
    guard bytes.number(at: 4, width: 4, isBigEndian: false) + 8 <= bytes.count else { throw cutOff }
    guard webPFeatures.has_animation == 0 else { throw .notArtwork(path, finding: "this is an animation") }
    guard let pixels = WebPDecodeBGRA(bytes, bytes.count, nil, nil) else { throw damaged("libwebp cannot decode it") }
    defer { WebPFree(pixels) }
    let rows = UnsafeRawPointer(pixels).assumingMemoryBound(to: UInt32.self)
    var collector = RowCollector(size: size)
    for y in 0..<size.height {
      collector.add(Array(UnsafeBufferPointer(start: rows + y * size.width, count: size.width)), y: y)
    }
    let lossless: Int32 = 2
    return Orientation(exif: webPChunk("EXIF")).righted(collector.finish(isLossy: webPFeatures.format != lossless))
  }

  private func webPChunk(_ name: String) -> [UInt8] {
    bytes.withUnsafeBufferPointer { bytes in
      var data = WebPData(bytes: bytes.baseAddress, size: bytes.count)
      let demuxer = WebPDemux(&data)
      defer { WebPDemuxDelete(demuxer) }
      var found = WebPChunkIterator()
      WebPDemuxGetChunk(demuxer, name, 1, &found)
      return Array(UnsafeBufferPointer(start: found.chunk.bytes, count: found.chunk.size))
    }
  }
}
