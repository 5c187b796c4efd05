import ReliefGraphics
import ReliefSystem

/// Writes an animation that repeats for ever, frame by frame. Letting go of it before `finish` leaves no file.
package protocol LoopWriter: AnyObject {
  /// Takes the next frame, with straight alpha.
  func append(_ frame: Picture) throws(ReliefError)
  /// Puts the file in place, once every frame has been appended.
  func finish() throws(ReliefError)
}

/// What a loop's writer must know beforehand.
package struct Loop: Sendable {
  package let size: PixelSize
  package let frameCount: Int
  /// The length of one turn, which the frames share equally.
  package let seconds: Double
  package let hasAlpha: Bool

  /// The extensions that `writer(to:)` knows.
  package static let extensions: [String] = ["png", "apng", "gif", "webp", "mp4"]

  package init(size: PixelSize, frameCount: Int, seconds: Double, hasAlpha: Bool) {
    self.size = size
    self.frameCount = frameCount
    self.seconds = seconds
    self.hasAlpha = hasAlpha
  }

  /// A writer for the format that the path's extension names.
  /// - Parameter isCancelled: Asked while waiting for ffmpeg. Once it is true, the writer throws.
  package func writer(
    to path: String, isCancelled: @escaping () -> Bool = { Interruption.signal != nil }
  ) throws(ReliefError) -> any LoopWriter {
    let suffix = Files.suffix(of: path)
    if suffix == "png" || suffix == "apng" { return try APNGWriter(self, to: path) }
    guard let format = FFmpegWriter.Format(rawValue: suffix) else {
      throw ReliefError(
        file: path, "a loop cannot be written in this format",
        fix: "End the name with one of: \(Self.extensions.map { "." + $0 }.joined(separator: ", ")).")
    }
    return try FFmpegWriter(self, as: format, to: path, isCancelled: isCancelled)
  }

  /// When a frame starts, in whole ticks. Rounding times rather than delays keeps the loop's length exact.
  func start(ofFrame index: Int, ticksPerSecond: Int) -> Int {
    Int(saturating: (seconds * Double(index) / Double(frameCount) * Double(ticksPerSecond)).rounded())
  }

  func delay(ofFrame index: Int, ticksPerSecond: Int) -> Int {
    start(ofFrame: index + 1, ticksPerSecond: ticksPerSecond) - start(ofFrame: index, ticksPerSecond: ticksPerSecond)
  }
}
