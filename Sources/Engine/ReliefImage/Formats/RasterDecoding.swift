internal import CDecoders
import ReliefGraphics
import ReliefSystem

extension ArtworkFile {
  private typealias Decoder = UnsafeMutablePointer<relief_decoder>
  /// Where each pass of an interlaced PNG starts, and how far apart its pixels are.
  private static let adam7: [(x: Int, y: Int, across: Int, down: Int)] = [
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
  ]

  /// Decodes a file of pixels, once the size that it claims has been checked.
  func raster() throws(ReliefError) -> Raster {
    switch format {
    case .png, .jpeg: return try withDecoder(raster(from:))
    case .webp: return try webPRaster()
    case .ico:
      let icon = try largestIcon()
      return try icon.format == .ico ? icon.pixbufRaster() : icon.raster()
    default: return try pixbufRaster()
    }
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

  private func raster(from decoder: Decoder) throws(ReliefError) -> Raster {
    var failure: ReliefError { decoder.pointee.is_cut_off ? cutOff : damaged(String(cString: decoder.pointee.failure)) }
    let header = decoder.pointee
    let size = PixelSize(width: Int(header.width), height: Int(header.height))
    try check(size)
    guard header.failure == nil else { throw failure }
    let icc = Array(UnsafeBufferPointer(start: header.profile, count: header.profile_count))
    let profile = ColorProfile(icc: icc, isCMYK: header.is_cmyk)
    var collector = RowCollector(size: size, isInOrder: !header.is_interlaced)
    var row = [UInt32](repeating: 0, count: size.width)
    for pass in header.is_interlaced ? Self.adam7 : [(0, 0, 1, 1)] where pass.x < size.width {
      for y in stride(from: pass.y, to: size.height, by: pass.down) {
        guard header.read_row(decoder, &row) else { throw failure }
        profile.convert(&row)
        collector.add(row, y: y, from: pass.x, by: pass.across)
      }
    }
    guard header.finish(decoder) else { throw failure }
    let exif = Array(UnsafeBufferPointer(start: decoder.pointee.exif, count: decoder.pointee.exif_count))
    return finished(collector.finish(isLossy: format == .jpeg), exif: exif, profile: profile)
  }

  private func finished(_ stored: Raster, exif: [UInt8], profile: ColorProfile) -> Raster {
    let orientation = Orientation(exif: exif)
    var raster = orientation.righted(stored)
    raster.isAsStored = orientation.isUpright && !profile.changesColors && stored.unit == .one
    if profile.isDamaged {
      let cause = "its colour profile is damaged, so its colours are taken for sRGB"
      raster.warnings = [ReliefError(file: path, cause, fix: "Export it again.")]
    }
    return raster
  }

  private func webPRaster() throws(ReliefError) -> Raster {
    var features = WebPBitstreamFeatures()
    WebPGetFeatures(bytes, bytes.count, &features)
    let size = PixelSize(width: Int(features.width), height: Int(features.height))
    try check(size)
    guard bytes.number(at: 4, width: 4, isBigEndian: false) + 8 <= bytes.count else { throw cutOff }
    guard features.has_animation == 0 else { return try fullestWebPFrame(of: size) }
    guard let pixels = WebPDecodeBGRA(bytes, bytes.count, nil, nil) else { throw damaged("libwebp cannot decode it") }
    defer { WebPFree(pixels) }
    let profile = ColorProfile(icc: webPChunk("ICCP"))
    let rows = UnsafeRawPointer(pixels).assumingMemoryBound(to: UInt32.self)
    var collector = RowCollector(size: size)
    for y in 0..<size.height {
      var row = Array(UnsafeBufferPointer(start: rows + y * size.width, count: size.width))
      profile.convert(&row)
      collector.add(row, y: y)
    }
    let lossless: Int32 = 2
    return finished(collector.finish(isLossy: features.format != lossless), exif: webPChunk("EXIF"), profile: profile)
  }

  private func fullestWebPFrame(of size: PixelSize) throws(ReliefError) -> Raster {
    let (frames, icc) = (Frames(of: format), webPChunk("ICCP"))
    bytes.withUnsafeBufferPointer { bytes in
      var data = WebPData(bytes: bytes.baseAddress, size: bytes.count)
      let decoder = WebPAnimDecoderNew(&data, nil)
      defer { WebPAnimDecoderDelete(decoder) }
      var (pixels, time): (UnsafeMutablePointer<UInt8>?, Int32) = (nil, 0)
      while WebPAnimDecoderGetNext(decoder, &pixels, &time) != 0, frames.read(pixels, size: size, icc: icc) {}
    }
    guard let raster = frames.fullest?.raster else { throw damaged("libwebp cannot decode it") }
    return Orientation(exif: webPChunk("EXIF")).righted(raster)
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
