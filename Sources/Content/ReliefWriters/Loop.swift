import ReliefGraphics
import ReliefPNG
import ReliefSystem

/// Takes an animation frame by frame, with straight alpha.
protocol LoopWriter: AnyObject {
  func append(_ frame: Picture) throws(ReliefError)
  /// Ends the file, once every frame has been appended.
  func finish() throws(ReliefError)
}

/// What a writer starts from.
struct LoopJob {
  let loop: Loop
  let file: AtomicFile
  let isCancelled: () -> Bool
}

/// An animation, as it is to be written.
package struct Loop: Sendable {
  package let format: LoopFormat
  package let size: PixelSize
  package internal(set) var frameCount: Int
  /// The length of one turn, which the frames share equally.
  package let seconds: Double
  package let hasAlpha: Bool
  /// What translucent pixels are laid on, in a format without full alpha.
  package var matte: RGBA = .white
  /// Whether it plays for ever, rather than once. A video leaves that to its player.
  package var repeats: Bool = true
  /// Whether every frame has the same alpha, so that a clear GIF can store only what changes.
  package var keepsOutline: Bool = false
  /// How much quality is given up, from 0 for the usual to 1 for the most that still shows the picture.
  var loss: Double = 0

  /// The loop has fewer frames than `frameCount` if they would come too fast for the format.
  package init(_ format: LoopFormat, size: PixelSize, frameCount: Int, seconds: Double, hasAlpha: Bool) {
    self.format = format
    self.size = size
    self.frameCount = Int(saturating: seconds * format.highestRate + 1e-9).clamped(to: 1...frameCount)
    self.seconds = seconds
    self.hasAlpha = hasAlpha
  }

  /// - Parameters:
  ///   - path: Where the file is to go.
  ///   - isCancelled: Asked while waiting for ffmpeg. Once it is true, this throws.
  ///   - frame: Draws the frame of an index. A GIF asks for some twice.
  /// - Returns: The whole file, which leaves nothing behind unless the caller commits it.
  package func write(
    to path: String, isCancelled: @escaping () -> Bool = { false }, frame: (Int) throws(ReliefError) -> Picture
  ) throws(ReliefError) -> AtomicFile {
    guard max(size.width, size.height) <= format.longestSide else {
      throw ReliefError(
        file: path, "this format holds at most \(format.longestSide) pixels on a side", fix: "Choose a smaller size.")
    }
    let file = try AtomicFile(path)
    let writer = try format.writer(LoopJob(loop: self, file: file, isCancelled: isCancelled), frame)
    for index in 0..<frameCount { try writer.append(frame(index)) }
    try writer.finish()
    return file
  }

  /// An encoder's setting at this loop's loss.
  func level(from best: Double, to worst: Double) -> Int { Int((best + (worst - best) * loss).rounded()) }

  /// When a frame starts, in whole ticks. Rounding times rather than delays keeps the loop's length exact.
  func start(ofFrame index: Int, ticksPerSecond: Int) -> Int {
    Int(saturating: (seconds * Double(index) / Double(frameCount) * Double(ticksPerSecond)).rounded())
  }

  func delay(ofFrame index: Int, ticksPerSecond: Int) -> Int {
    start(ofFrame: index + 1, ticksPerSecond: ticksPerSecond) - start(ofFrame: index, ticksPerSecond: ticksPerSecond)
  }

  /// MP4 has no alpha and GIF has only all or none, so whatever shows of a frame is laid on the matte.
  func matted(_ frame: Picture) -> Picture {
    guard hasAlpha && format.transparency != .full else { return frame }
    return frame.laid(on: matte, faintest: format.transparency == .onOrOff ? 128 : 0)
  }
}

extension Picture {
  /// Where it differs from an earlier frame. That is never empty, since a frame needs at least one pixel.
  func change(since old: Picture) -> PixelRect {
    combined(with: old) { $0 == $1 ? 0 : 255 as UInt8 }.inkedRegion ?? PixelRect(x: 0, y: 0, width: 1, height: 1)
  }
}
