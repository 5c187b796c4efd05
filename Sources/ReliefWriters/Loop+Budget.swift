import Glibc
import ReliefSystem

// How each format gives up frames and quality to fit a budget. The picture's size and the loop's length never change.
extension Loop {
  /// Just over 8 a second, at which a GIF's frames last a whole 0.12 s.
  private static let lowestRate: Double = 100.0 / 12
  /// With this many steps of loss, neighbours differ in size by about 6%.
  private static let lastStep: Int = 31

  /// In levels.
  var gifTolerance: Double { 4 * pow(6, loss * loss) }
  var webPQuality: Int { Int((90 - 80 * loss).rounded()) }
  var rateFactor: Int { Int((16 + 30 * loss).rounded()) }

  /// The frame rate and the quality, for the user.
  package var settings: String {
    let quality =
      switch format {
      case .png, .apng: "lossless"
      case .gif: "colours within about \(gifTolerance.fixed(0)) levels"
      case .webp: "quality \(webPQuality)"
      case .mp4: "CRF \(rateFactor)"
      }
    return "\((Double(frameCount) / seconds).fixed(1)) frames a second, \(quality)"
  }

  /// Searches for the least loss that fits.
  /// - Parameters:
  ///   - budget: In bytes.
  ///   - write: Writes one attempt. It is told which part of the search that is, within 0 to 1.
  /// - Returns: The best attempt that fits, or the smallest if none does.
  package func fitted(
    into budget: Int, write: (Loop, ClosedRange<Double>) throws(ReliefError) -> AtomicFile
  ) throws(ReliefError) -> (loop: Loop, file: AtomicFile) {
    var attempts = 0.0
    func attempt(_ step: Int) throws(ReliefError) -> (loop: Loop, file: AtomicFile) {
      let loop = reduced(by: Double(step) / Double(Self.lastStep))
      attempts += 1
      return (loop, try write(loop, (attempts - 1) / 7...attempts / 7))
    }
    let usual = try attempt(0)
    guard usual.file.size > budget else { return usual }
    var best = try attempt(Self.lastStep)
    var untried = 1..<Self.lastStep
    while best.file.size <= budget && !untried.isEmpty {
      let step = (untried.lowerBound + untried.upperBound) / 2
      let middle = try attempt(step)
      if middle.file.size <= budget { best = middle }
      untried = middle.file.size <= budget ? untried.lowerBound..<step : step + 1..<untried.upperBound
    }
    return best
  }

  private func reduced(by loss: Double) -> Loop {
    // A GIF's size follows its frames, and its noise soon shows. An MP4's frames cost little, and so go last.
    let framesFall: ClosedRange<Double> =
      switch format {
      case .png, .apng: 0...1
      case .gif: 0...0.65
      case .webp: 0.2...0.8
      case .mp4: 0.5...1
      }
    let share = (loss.clamped(to: framesFall) - framesFall.lowerBound) / (framesFall.upperBound - framesFall.lowerBound)
    let fewest = min(max((seconds * Self.lowestRate - 1e-9).rounded(.up), 2), Double(frameCount))
    var loop = self
    loop.frameCount = Int((Double(frameCount) * pow(fewest / Double(frameCount), share)).rounded())
    loop.loss = loss
    return loop
  }
}

extension AtomicFile {
  /// The bytes written so far, by this program or another.
  package var size: Int { Files.status(of: draftPath)?.st_size ?? 0 }
}
