import ReliefGraphics
import ReliefSystem

/// Streams frames to ffmpeg, which writes a WebP or MP4 file.
final class FFmpegWriter: LoopWriter {
  private let loop: Loop
  private let file: AtomicFile
  private var encoder: FFmpeg?

  init(_ loop: Loop, to file: AtomicFile, isCancelled: @escaping () -> Bool) throws(ReliefError) {
    self.loop = loop
    self.file = file
    encoder = try FFmpeg(FFmpeg.command + rawInput + output, for: file.path, isCancelled: isCancelled)
  }

  deinit {
    // It must be gone before the draft is removed, or it might create one again.
    encoder = nil
  }

  func append(_ frame: Picture) throws(ReliefError) {
    try encoder?.write(padded(loop.matted(frame)).pixels)
  }

  func finish() throws(ReliefError) {
    try encoder?.finish()
    if loop.format == .webp { try correctLastWebPDelay() }
  }

  private var rate: String { "\(loop.frameCount * 1_000)/\(max(Int(saturating: (loop.seconds * 1_000).rounded()), 1))" }

  private var rawInput: [String] {
    let pixels = loop.hasAlpha ? "bgra" : "bgr0"
    let size = "\(frameSize.width)x\(frameSize.height)"
    return ["-f", "rawvideo", "-pixel_format", pixels, "-video_size", size, "-framerate", rate, "-i", "pipe:0"]
  }

  private var output: [String] {
    // Players take untagged HD video for BT.709, which is not what ffmpeg converts to unless it is told. Since 7.1 it
    // takes the tags from the frames, and ignores them as options of the encoder.
    let filters = [
      "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp", "format=yuv420p",
      "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
    ]
    let options =
      loop.format == .webp
      ? "-c:v libwebp_anim -pix_fmt bgra -quality \(loop.webPQuality) -enc_time_base 1/1000 -loop 0 -f webp"
      : "-vf \(filters.joined(separator: ",")) -c:v libx264 -preset veryfast -crf \(loop.rateFactor)"
        + " -movflags +faststart -f mp4"
    // The prefix keeps ffmpeg from reading a colon as a protocol, or a dash as an option.
    return options.split(separator: " ").map(String.init) + ["file:" + file.unfinishedPath]
  }

  /// Chroma at half resolution needs even sides.
  private var frameSize: PixelSize {
    let width = loop.size.width
    let height = loop.size.height
    return loop.format == .mp4 ? PixelSize(width: width + width % 2, height: height + height % 2) : loop.size
  }

  private func padded(_ frame: Picture) -> Picture {
    guard frameSize != frame.size else { return frame }
    var padded = frame.cropped(to: PixelRect(frameSize), outside: 0)
    for y in 0..<frame.height { padded[padded.width - 1, y] = frame[frame.width - 1, y] }
    for x in 0..<padded.width { padded[x, padded.height - 1] = padded[x, frame.height - 1] }
    return padded
  }

  /// ffmpeg has to guess how long the last frame lasts, and guesses badly when equal frames were merged.
  private func correctLastWebPDelay() throws(ReliefError) {
    let bytes = try InputFile(file.unfinishedPath).read(upTo: .max)
    func number(at offset: Int, width: Int) -> Int { bytes.number(at: offset, width: width, isBigEndian: false) }
    // Each chunk has a name, a length, and data that is padded to an even length.
    let chunks = sequence(first: 12) { $0 + 8 + (number(at: $0 + 4, width: 4) + 1) / 2 * 2 }.prefix { $0 < bytes.count }
    let delays = chunks.filter { bytes.has("ANMF", at: $0) }.map { $0 + 20 }
    guard let last = delays.last else { return }
    let length = loop.start(ofFrame: loop.frameCount, ticksPerSecond: 1_000)
    let remaining = delays.dropLast().reduce(length) { $0 - number(at: $1, width: 3) }
    try file.overwrite(
      at: last, with: [UInt8](number: remaining.clamped(to: 1...0xFF_FFFF), width: 3, isBigEndian: false))
  }
}
