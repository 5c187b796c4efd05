import Glibc
import Synchronization

/// Ctrl-C and its kin, turned into a flag, so that work in progress can clear up before the program ends.
package enum Interruption {
  private static let received: Atomic<Int32> = Atomic(0)
  private static let grace: Atomic<UInt32> = Atomic(0)

  /// The signal that asked the program to stop, if one has.
  package static var signal: Int32? {
    let number = received.load(ordering: .relaxed)
    return number == 0 ? nil : number
  }

  /// Ending by the signal itself is what stops a shell's loop too.
  package static func endBySignal() {
    guard let signal else { return }
    Glibc.signal(signal, SIG_DFL)
    kill(getpid(), signal)
  }

  /// - Parameter grace: If given, the signal ends the program after that many seconds, even if it is busy in a library.
  package static func catchSignals(grace: UInt32 = 0) {
    self.grace.store(grace, ordering: .relaxed)
    _ = signal  // A handler must not be the first to touch a lazy global.
    for number in [SIGINT, SIGTERM, SIGHUP] {
      Glibc.signal(number) { number in
        let isFirst = Interruption.received.exchange(number, ordering: .relaxed) == 0
        let grace = Interruption.grace.load(ordering: .relaxed)
        if isFirst && grace > 0 { alarm(grace) }
      }
    }
    if grace > 0 { Glibc.signal(SIGALRM) { _ in Interruption.endBySignal() } }
  }
}
