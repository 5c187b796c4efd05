import Glibc
import Synchronization

/// Ctrl-C and its kin, turned into a flag, so that work in progress can remove its drafts before the program ends.
package enum Interruption {
  private static let received: Atomic<Int32> = Atomic(0)

  /// The signal that asked the program to stop, if one has.
  package static var signal: Int32? {
    let number = received.load(ordering: .relaxed)
    return number == 0 ? nil : number
  }

  /// Also turns a closed pipe and a file size limit into ordinary write errors.
  package static func catchSignals() {
    _ = signal  // A handler must not be the first to touch a lazy global.
    for number in [SIGINT, SIGTERM, SIGHUP] {
      Glibc.signal(number) { Interruption.received.store($0, ordering: .relaxed) }
    }
    Glibc.signal(SIGPIPE, SIG_IGN)
    Glibc.signal(SIGXFSZ, SIG_IGN)
  }
}
