import ReliefGraphics
import ReliefSystem

/// Streams frames to ffmpeg, which writes the file.
final class FFmpegWriter: LoopWriter {
  private let loop: Loop
  private let file: AtomicFile
  private let frameSize: PixelSize
  private let mend: (AtomicFile, Loop) throws(ReliefError) -> Void
  private var encoder: FFmpeg?

  /// - Parameters:
  ///   - job: What to write.
  ///   - options: ffmpeg's options for the output, between spaces.
  ///   - needsEvenSides: Chroma at half resolution does.
  ///   - mend: Corrects the file that ffmpeg has written.
  init(
    _ job: LoopJob, options: String, needsEvenSides: Bool = false,
    mend: @escaping (AtomicFile, Loop) throws(ReliefError) -> Void = { _, _ in }
  ) throws(ReliefError) {
    loop = job.loop
    file = job.file
    self.mend = mend
    let (width, height) = (loop.size.width, loop.size.height)
    frameSize = needsEvenSides ? PixelSize(width: width + width % 2, height: height + height % 2) : loop.size
    // The prefix keeps ffmpeg from reading a colon as a protocol, or a dash as an option.
    let output = options.split(separator: " ").map(String.init) + ["file:" + file.unfinishedPath]
    encoder = try FFmpeg(FFmpeg.command + rawInput + output, for: file.path, isCancelled: job.isCancelled)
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
    try mend(file, loop)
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

/// ffmpeg has to guess how long the last frame lasts, and guesses badly when equal frames were merged.
func correctLastWebPDelay(in file: AtomicFile, of loop: Loop) throws(ReliefError) {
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
