internal import CWebP
import ReliefGraphics
import ReliefSystem

/// Writes a WebP loop with libwebp. ffmpeg would keep alpha lossless, and that is most of a clear loop's size.
final class WebPWriter: LoopWriter {
  private let job: LoopJob
  private let encoder: WebPEncoder
  private var framesWritten: Int = 0

  init(_ job: LoopJob) throws(ReliefError) {
    self.job = job
    encoder = try WebPEncoder(size: job.loop.size, quality: job.loop.webPQuality, repeats: job.loop.repeats)
  }

  private var time: Int { job.loop.start(ofFrame: framesWritten, ticksPerSecond: 1_000) }

  func append(_ frame: Picture) throws(ReliefError) {
    try encoder.append(frame, at: time)
    framesWritten += 1
  }

  func finish() throws(ReliefError) { try job.file.write(encoder.file(endingAt: time)) }
}

/// Times are in milliseconds.
final class WebPEncoder {
  private static let failure: ReliefError = ReliefError("libwebp could not compress it", fix: "Choose a smaller size.")

  private let encoder: OpaquePointer
  private var config: WebPConfig = WebPConfig()

  init(size: PixelSize, quality: Int, repeats: Bool = false) throws(ReliefError) {
    var options = WebPAnimEncoderOptions()
    WebPAnimEncoderOptionsInit(&options)
    options.anim_params = WebPMuxAnimParams(bgcolor: 0, loop_count: repeats ? 0 : 1)
    guard let encoder = WebPAnimEncoderNew(Int32(size.width), Int32(size.height), &options) else { throw Self.failure }
    self.encoder = encoder
    WebPConfigInit(&config)
    config.quality = Float(quality)
    // From all 256 levels of alpha at the usual quality, down to 12.
    config.alpha_quality = quality >= 90 ? 100 : Int32(45 + quality / 3)
  }

  deinit { WebPAnimEncoderDelete(encoder) }

  /// Of a single frame, libwebp makes a plain picture.
  static func still(_ picture: Picture, quality: Int) throws(ReliefError) -> [UInt8] {
    let encoder = try WebPEncoder(size: picture.size, quality: quality)
    encoder.config.use_sharp_yuv = 1
    try encoder.append(picture, at: 0)
    return try encoder.file(endingAt: 1)
  }

  func append(_ frame: Picture, at time: Int) throws(ReliefError) {
    var picture = WebPPicture()
    WebPPictureInit(&picture)
    (picture.use_argb, picture.width, picture.height) = (1, Int32(frame.width), Int32(frame.height))
    picture.argb_stride = picture.width
    let isAdded = frame.reading { pixels in
      picture.argb = UnsafeMutablePointer(mutating: pixels)
      return WebPAnimEncoderAdd(encoder, &picture, Int32(time), &config) != 0
    }
    guard isAdded else { throw Self.failure }
  }

  func file(endingAt time: Int) throws(ReliefError) -> [UInt8] {
    var data = WebPData()
    defer { WebPDataClear(&data) }
    guard WebPAnimEncoderAdd(encoder, nil, Int32(time), nil) != 0, WebPAnimEncoderAssemble(encoder, &data) != 0 else {
      throw Self.failure
    }
    return Array(UnsafeBufferPointer(start: data.bytes, count: data.size))
  }
}
