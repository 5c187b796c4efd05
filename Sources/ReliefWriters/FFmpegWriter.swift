import ReliefGraphics
import ReliefSystem

/// Streams frames to ffmpeg, which writes a GIF, WebP or MP4 file.
final class FFmpegWriter: LoopWriter {
  enum Format: String {
    case gif, webp, mp4

    /// Players slow down any frame of a GIF or WebP that lasts 10 ms or less, and a GIF counts in tens.
    var highestRate: Double { self == .gif ? 50 : self == .webp ? 90 : .infinity }
    var longestSide: Int { self == .gif ? 65_535 : self == .webp ? 16_383 : 16_384 }
  }

  private let format: Format
  /// The loop as given, and as written, which has fewer frames if they come too fast for the format.
  private let given: Loop
  private let loop: Loop
  private let isCancelled: () -> Bool
  private var framesGiven: Int = 0
  private var framesSent: Int = 0

  private let file: AtomicFile
  /// A GIF's palette depends on every frame, so they wait on disk until it is known. Neither file is ever committed.
  private let spool: (frames: AtomicFile, palette: AtomicFile)?
  private var encoder: FFmpeg?

  init(_ given: Loop, as format: Format, to path: String, isCancelled: @escaping () -> Bool) throws(ReliefError) {
    guard max(given.size.width, given.size.height) <= format.longestSide else {
      throw ReliefError(
        file: path, "this format holds at most \(format.longestSide) pixels on a side", fix: "Choose a smaller size.")
    }
    let frameCount = Int(saturating: given.seconds * format.highestRate + 1e-9).clamped(to: 1...given.frameCount)
    loop = Loop(size: given.size, frameCount: frameCount, seconds: given.seconds, hasAlpha: given.hasAlpha)
    self.given = given
    self.format = format
    self.isCancelled = isCancelled
    file = try AtomicFile(path)
    spool = format == .gif ? (try AtomicFile(path), try AtomicFile(path)) : nil
    encoder = try FFmpeg(FFmpeg.command + rawInput + output, for: path, isCancelled: isCancelled)
  }

  deinit {
    // It must be gone before the drafts are removed, or it might create one again.
    encoder = nil
  }

  func append(_ frame: Picture) throws(ReliefError) {
    defer { framesGiven += 1 }
    guard framesGiven * loop.frameCount >= framesSent * given.frameCount else { return }
    try encoder?.write(prepared(frame).pixels)
    framesSent += 1
  }

  func finish() throws(ReliefError) {
    try encoder?.finish()
    if let spool {
      encoder = try FFmpeg(gif(from: spool.frames, palette: spool.palette), for: file.path, isCancelled: isCancelled)
      try encoder?.finish()
    }
    if format == .webp { try correctLastWebPDelay() }
    try file.commit()
  }

  private var rate: String { "\(loop.frameCount * 1_000)/\(max(Int(saturating: (loop.seconds * 1_000).rounded()), 1))" }

  private var rawInput: [String] {
    let pixels = loop.hasAlpha ? "bgra" : "bgr0"
    let size = "\(frameSize.width)x\(frameSize.height)"
    return ["-f", "rawvideo", "-pixel_format", pixels, "-video_size", size, "-framerate", rate, "-i", "pipe:0"]
  }

  private var output: [String] {
    if let spool {
      return Self.words("-c:v png -compression_level 1 -pred up -f nut") + [Self.url(spool.frames)]
        + Self.words("-vf palettegen=reserve_transparent=1 -c:v png -f image2pipe") + [Self.url(spool.palette)]
    }
    let options =
      format == .webp
      ? "-c:v libwebp_anim -pix_fmt bgra -quality 90 -enc_time_base 1/1000 -loop 0 -f webp"
      // Players take untagged HD video for BT.709, which is not what ffmpeg converts to unless it is told.
      : "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd+full_chroma_inp,format=yuv420p"
        + " -c:v libx264 -preset veryfast -crf 16 -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1"
        + " -color_range tv -movflags +faststart -f mp4"
    return Self.words(options) + [Self.url(file)]
  }

  private func gif(from frames: AtomicFile, palette: AtomicFile) -> [String] {
    let last = loop.delay(ofFrame: loop.frameCount - 1, ticksPerSecond: 100).clamped(to: 2...0xFFFF)
    // An ordered dither stays put from frame to frame, where error diffusion would crawl.
    return FFmpeg.command + ["-f", "nut", "-i", Self.url(frames), "-f", "png_pipe", "-i", Self.url(palette)]
      + Self.words("-lavfi paletteuse=dither=bayer:bayer_scale=4 -enc_time_base 1/100")
      + Self.words("-loop 0 -final_delay \(last) -f gif") + [Self.url(file)]
  }

  /// Chroma at half resolution needs even sides.
  private var frameSize: PixelSize {
    let width = loop.size.width
    let height = loop.size.height
    return format == .mp4 ? PixelSize(width: width + width % 2, height: height + height % 2) : loop.size
  }

  /// MP4 has no alpha and GIF has only all or none, so whatever shows of a frame is laid on white.
  private func prepared(_ frame: Picture) -> Picture {
    var frame = frame
    if loop.hasAlpha && format != .webp {
      let faintest: UInt8 = format == .gif ? 128 : 0
      frame = frame.map { $0.alpha < faintest ? 0 : $0.premultiplied &+ UInt32(whiteAt: 255 &- $0.alpha) }
    }
    guard frameSize != frame.size else { return frame }
    var padded = frame.cropped(to: PixelRect(frameSize), outside: 0)
    for y in 0..<frame.height { padded[padded.width - 1, y] = frame[frame.width - 1, y] }
    for x in 0..<padded.width { padded[x, padded.height - 1] = padded[x, frame.height - 1] }
    return padded
  }

  /// ffmpeg has to guess how long the last frame lasts, and guesses badly when equal frames were merged.
  private func correctLastWebPDelay() throws(ReliefError) {
    let bytes = try InputFile(file.draftPath).read(upTo: .max)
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

  /// The prefix keeps ffmpeg from reading a colon as a protocol, or a dash as an option.
  private static func url(_ file: AtomicFile) -> String { "file:" + file.draftPath }
  private static func words(_ text: String) -> [String] { text.split(separator: " ").map(String.init) }
}
