/// Turns a sensor's timestamps, good or bad, into the time from each sample to the next.
///
/// A sample whose stamp is of no use is given the usual period, which is then taken off the next good step. So a
/// burst under one stamp, or a stray zero, neither gains nor loses time.
struct SampleClock {
  /// A longer step is a gap, and says nothing about the rate.
  private static let longestPeriod: Double = 0.05
  /// After this many stamps that are behind but advancing, the clock is taken to have been set back.
  private static let stampsToResync: Int = 3

  /// That of most pads, until one has been measured.
  private var period: Double = 1.0 / 250
  private var periodsMeasured: Double = 0
  private var lastGood: Double?
  private var previous: Double = .nan
  private var guesses: Double = 0
  private var advancesBehind: Int = 0

  mutating func step(to stamp: Double) -> Double {
    defer { previous = stamp }
    guard stamp.isFinite else { return guess() }
    guard let last = lastGood else {
      accept(stamp)
      return 0
    }
    guard stamp > last else {
      if stamp > previous { advancesBehind += 1 }
      guard advancesBehind >= Self.stampsToResync else { return guess() }
      accept(stamp)
      return period
    }

    let span = min(stamp - last, 1e6)
    let step = max(span - guesses * period, 0)
    if span / (guesses + 1) < Self.longestPeriod {
      periodsMeasured = min(periodsMeasured + 1, 50)
      period += (span / (guesses + 1) - period) / periodsMeasured
    }
    accept(stamp)
    return step
  }

  private mutating func accept(_ stamp: Double) {
    lastGood = stamp
    guesses = 0
    advancesBehind = 0
  }

  private mutating func guess() -> Double {
    guesses += 1
    return period
  }
}
