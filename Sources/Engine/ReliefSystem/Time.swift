import Glibc

/// The monotonic clock, in seconds.
package enum Time {
  package static var now: Double {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
  }

  /// Returns early if a signal arrives.
  package static func sleep(until deadline: Double) {
    var time = timespec(tv_sec: Int(deadline), tv_nsec: Int(deadline.truncatingRemainder(dividingBy: 1) * 1e9))
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &time, nil)
  }
}
