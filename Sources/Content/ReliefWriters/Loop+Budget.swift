import ReliefSystem

// How each format gives up frames and quality to fit a budget. The picture's size and the loop's length never change.
extension Loop {
  /// Just over 8 a second, at which a GIF's frames last a whole 0.12 s.
  private static let lowestRate: Double = 100.0 / 12
  private static let lastStep: Int = 31
  /// About how much smaller each step of loss makes a file.
  private static let usualSaving: Double = 0.06

  /// In levels.
  var gifTolerance: Double { 4 * pow(6, loss * loss) }

  var webPQuality: Int { level(from: 90, to: 20) }

  /// The frame rate and the quality, for the user.
  package var settings: String { "\((Double(frameCount) / seconds).fixed(1)) frames a second, \(format.quality(self))" }

  /// Searches for the least loss that fits. Each attempt takes seconds, so it aims by the sizes of those before.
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
      return (loop, try write(loop, 1 - pow(0.65, attempts - 1)...1 - pow(0.65, attempts)))
    }
    var best = try attempt(0)
    var sizes = [0: Double(best.file.size)]
    var untried = 1..<(best.file.size > budget ? Self.lastStep + 1 : 1)
    while !untried.isEmpty {
      // Where sizes are too uneven to aim by, halving still ends the search.
      let aim = attempts < 5 ? Self.step(for: budget, among: sizes) : (untried.lowerBound + untried.upperBound) / 2
      let step = aim.clamped(to: untried.lowerBound...untried.upperBound - 1)
      let next = try attempt(step)
      sizes[step] = Double(next.file.size)
      let fits = next.file.size <= budget
      if fits || best.file.size > budget { best = next }
      if fits && Double(next.file.size) > (1 - Self.usualSaving) * Double(budget) { break }
      untried = fits ? untried.lowerBound..<step : step + 1..<untried.upperBound
    }
    return best
  }

  /// The step that should just fit, if sizes go on falling as they did between the two that came nearest.
  private static func step(for budget: Int, among sizes: [Int: Double]) -> Int {
    let misses = sizes.map { (step: Double($0.key), excess: log($0.value / Double(budget))) }
      .sorted { (abs($0.excess), $0.step) < (abs($1.excess), $1.step) }
    let saving =
      misses.count > 1 ? (misses[0].excess - misses[1].excess) / (misses[1].step - misses[0].step) : usualSaving
    return Int(saturating: (misses[0].step + misses[0].excess / max(saving, 1e-3)).rounded(.up))
  }

  private func reduced(by loss: Double) -> Loop {
    let framesFall = format.framesFall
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
  package var size: Int { Files.size(of: unfinishedPath) ?? 0 }
}
