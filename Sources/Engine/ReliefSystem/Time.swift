import CGLib
import Glibc

/// The clocks.
package enum Time {
  /// The monotonic clock, in seconds.
  package static var now: Double { Double(g_get_monotonic_time()) / 1e6 }

  /// The seconds of processor time that this thread has had.
  package static var ofThread: Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) / 1e9
  }

  /// The local date and time, such as 20261225-143000.
  package static var stamp: String {
    let date = g_date_time_new_now_local()
    defer { g_date_time_unref(date) }
    return String(taking: g_date_time_format(date, "%Y%m%d-%H%M%S")) ?? ""
  }

  package static func sleep(until deadline: Double) {
    let microseconds = Int(saturating: (deadline - now) * 1e6)
    if microseconds > 0 { g_usleep(gulong(microseconds)) }
  }
}
