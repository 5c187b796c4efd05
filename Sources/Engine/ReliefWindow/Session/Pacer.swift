import ReliefSystem

/// Spaces frames evenly. Where presenting already waits for the screen, it has nothing to add.
struct Pacer {
  static let period: Double = 1.0 / 60

  private(set) var nextFrame: Double = 0
  /// Frames presented in a second, the last time that they came without a pause.
  private(set) var rate: Double?
  private var streak: (start: Double, frames: Int)?

  /// SDL rounds a screen's rate down, and pacing even a little slower than the screen would drop frames.
  static func frameRate(refreshRate: Int, hasVsync: Bool) -> Double {
    hasVsync && refreshRate > 0 ? Double(refreshRate + 1) : 1 / period
  }

  mutating func didBeginFrame(at now: Double, frameRate: Double) {
    let period = 1 / frameRate
    // Counting from the deadline makes up for oversleeping, but a stall is not made up for with a burst.
    nextFrame = (now - nextFrame < period ? nextFrame : now) + period
  }

  /// There is nothing to draw, which says nothing about how fast drawing is.
  mutating func didIdle() {
    streak = nil
  }

  mutating func didPresent(at now: Double) {
    streak = streak.map { ($0.start, $0.frames + 1) } ?? (now, 0)
    guard let (start, frames) = streak, now - start >= 0.25 else { return }
    rate = Double(frames) / (now - start)
    streak = (now, 0)
  }
}
