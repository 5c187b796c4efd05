import CGLib
import Glibc

package enum Time {
  /// The local date and time, such as 20261225-143000.
  package static var stamp: String {
    let date = g_date_time_new_now_local()
    defer { g_date_time_unref(date) }
    return String(taking: g_date_time_format(date, "%Y%m%d-%H%M%S")) ?? ""
  }

  /// The monotonic clock, in seconds.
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
