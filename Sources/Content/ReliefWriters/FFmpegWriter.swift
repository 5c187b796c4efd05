import ReliefGraphics
import ReliefSystem

/// Streams frames to ffmpeg, which writes the file.
final class FFmpegWriter: LoopWriter {
  private let loop: Loop
  private let file: AtomicFile
  private let frameSize: PixelSize
  private var encoder: FFmpeg?

  /// - Parameters:
  ///   - job: What to write.
  ///   - pixels: ffmpeg's name for the layout that the encoder takes.
  ///   - options: ffmpeg's options for the output, between spaces.
  ///   - needsEvenSides: H.264 does.
  init(_ job: LoopJob, pixels: String, options: String, needsEvenSides: Bool = false) throws(ReliefError) {
    loop = job.loop
    file = job.file
    let (width, height) = (loop.size.width, loop.size.height)
    frameSize = needsEvenSides ? PixelSize(width: width + width % 2, height: height + height % 2) : loop.size
    // Players take untagged HD video for BT.709, which is not what ffmpeg converts to unless it is told. Since 7.1 it
    // takes the tags from the frames, and ignores them as options of the encoder.
    let filters = [
      "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp", "format=\(pixels)",
      "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
    ]
    // The prefix keeps ffmpeg from reading a colon as a protocol, or a dash as an option.
    let output =
      ["-vf", filters.joined(separator: ",")] + options.split(separator: " ").map(String.init)
      + ["file:" + file.unfinishedPath]
    encoder = try FFmpeg(FFmpeg.command + rawInput + output, for: file.path, isCancelled: job.isCancelled)
  }

  deinit {
    // It must be gone before the draft is removed, or it might create one again.
    encoder = nil
  }

  func append(_ frame: Picture) throws(ReliefError) {
    let keepsAlpha = loop.hasAlpha && loop.format.transparency == .full
    try encoder?.write(padded(keepsAlpha ? frame.bled : loop.matted(frame)).pixels)
  }

  func finish() throws(ReliefError) {
    try encoder?.finish()
  }

  private var rate: String { "\(loop.frameCount * 1_000)/\(max(Int(saturating: (loop.seconds * 1_000).rounded()), 1))" }

  private var rawInput: [String] {
    let pixels = loop.hasAlpha ? "bgra" : "bgr0"
    let size = "\(frameSize.width)x\(frameSize.height)"
    return ["-f", "rawvideo", "-pixel_format", pixels, "-video_size", size, "-framerate", rate, "-i", "pipe:0"]
  }

  private func padded(_ frame: Picture) -> Picture {
    guard frameSize != frame.size else { return frame }
    var padded = frame.cropped(to: PixelRect(frameSize), outside: 0)
    for y in 0..<frame.height { padded[padded.width - 1, y] = frame[frame.width - 1, y] }
    for x in 0..<padded.width { padded[x, padded.height - 1] = padded[x, frame.height - 1] }
    return padded
  }
}
