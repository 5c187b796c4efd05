internal import CWebP
import ReliefGraphics
import ReliefSystem

/// Writes a WebP loop with libwebp. ffmpeg would keep alpha lossless, and that is most of a clear loop's size.
final class WebPWriter: LoopWriter {
  private let job: LoopJob
  private let encoder: OpaquePointer
  private var framesWritten: Int = 0

  init(_ job: LoopJob) throws(ReliefError) {
    var options = WebPAnimEncoderOptions()
    WebPAnimEncoderOptionsInit(&options)
    options.anim_params = WebPMuxAnimParams(bgcolor: 0, loop_count: job.loop.repeats ? 0 : 1)
    guard let encoder = WebPAnimEncoderNew(Int32(job.loop.size.width), Int32(job.loop.size.height), &options) else {
      throw .webP
    }
    self.job = job
    self.encoder = encoder
  }

  deinit { WebPAnimEncoderDelete(encoder) }

  private var milliseconds: Int32 { Int32(job.loop.start(ofFrame: framesWritten, ticksPerSecond: 1_000)) }

  func append(_ frame: Picture) throws(ReliefError) {
    try frame.encode(quality: job.loop.webPQuality) { WebPAnimEncoderAdd(encoder, &$0, milliseconds, &$1) }
    framesWritten += 1
  }

  func finish() throws(ReliefError) {
    var data = WebPData()
    defer { WebPDataClear(&data) }
    guard WebPAnimEncoderAdd(encoder, nil, milliseconds, nil) != 0, WebPAnimEncoderAssemble(encoder, &data) != 0 else {
      throw .webP
    }
    try job.file.write(Array(UnsafeBufferPointer(start: data.bytes, count: data.size)))
  }
}

extension Picture {
  func webP(quality: Int) throws(ReliefError) -> [UInt8] {
    var memory = WebPMemoryWriter()
    defer { WebPMemoryWriterClear(&memory) }
    try encode(quality: quality) { picture, config in
      config.use_sharp_yuv = 1
      picture.writer = WebPMemoryWrite
      return withUnsafeMutablePointer(to: &memory) { memory in
        picture.custom_ptr = UnsafeMutableRawPointer(memory)
        return WebPEncode(&config, &picture)
      }
    }
    return Array(UnsafeBufferPointer(start: memory.mem, count: memory.size))
  }

  /// - Parameters:
  ///   - quality: Up to 100.
  ///   - call: One of libwebp's, which gives 0 if it fails.
  fileprivate func encode(quality: Int, by call: (inout WebPPicture, inout WebPConfig) -> Int32) throws(ReliefError) {
    var (picture, config) = (WebPPicture(), WebPConfig())
    WebPPictureInit(&picture)
    WebPConfigInit(&config)
    defer { WebPPictureFree(&picture) }
    config.quality = Float(quality)
    // From all 256 levels of alpha at the usual quality, down to 12.
    config.alpha_quality = quality >= 90 ? 100 : Int32(45 + quality / 3)
    (picture.use_argb, picture.width, picture.height) = (1, Int32(width), Int32(height))
    let isCopied = pixels.withUnsafeBytes {
      WebPPictureImportBGRA(&picture, $0.bindMemory(to: UInt8.self).baseAddress, Int32(4 * width)) != 0
    }
    guard isCopied, call(&picture, &config) != 0 else { throw .webP }
  }
}

extension ReliefError {
  fileprivate static let webP: ReliefError = ReliefError("it is too large for a WebP", fix: "Choose a smaller size.")
}
