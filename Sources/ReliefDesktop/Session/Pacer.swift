import ReliefSystem

/// Spaces frames a sixtieth of a second apart. Where presenting already waits for the screen, it has nothing to add.
struct Pacer {
  private static let period: Double = 1.0 / 60

  private(set) var nextFrame: Double = 0
  /// Frames presented in a second, the last time that they came without a pause.
  private(set) var rate: Double?
  private var run: (start: Double, latest: Double, frames: Int) = (0, 0, 0)

  mutating func didBeginFrame(at now: Double) {
    // Counting from the deadline makes up for oversleeping, but a stall is not made up for with a burst.
    nextFrame = (now - nextFrame < Self.period ? nextFrame : now) + Self.period
  }

  mutating func didPresent(at now: Double) {
    run = now - run.latest > 0.25 ? (now, now, 0) : (run.start, now, run.frames + 1)
    guard now - run.start >= 0.5 else { return }
    rate = Double(run.frames) / (now - run.start)
    run = (now, now, 0)
  }
}
