import ReliefSystem
import Synchronization

/// What the window has to tell the user. Any thread may add to it.
package final class Notices: Sendable {
  package struct Notice: Equatable {
    package let text: String
    let isTrouble: Bool
    var expiry: Double = .infinity
  }

  private static let troubleSeconds: Double = 12
  private static let readingSeconds: Double = 3

  private let lasting: Mutex<ReliefError?> = Mutex(nil)
  private let passing: Mutex<Notice?> = Mutex(nil)

  package init() {}

  /// Stays until it is put right, like the error in a file that is being edited.
  package var standing: ReliefError? {
    get { lasting.withLock { $0 } }
    set {
      if lasting.withLock({ exchange(&$0, with: newValue) }) != newValue, let newValue { Console.report(newValue) }
    }
  }

  package var shown: [Notice] {
    let news = passing.withLock { $0 }.flatMap { $0.expiry > Time.now ? $0 : nil }
    return [standing.map { Notice(text: $0.description, isTrouble: true) }, news].compactMap { $0 }
  }

  package func tell(_ text: String) {
    passing.withLock { last in
      // News does not push aside trouble that there has been no time to read.
      if let last, last.isTrouble, last.expiry - Time.now > Self.troubleSeconds - Self.readingSeconds { return }
      last = Notice(text: text.printable, isTrouble: false, expiry: Time.now + max(2.5, Double(text.count) / 22))
    }
  }

  /// Also goes to standard error.
  package func warn(_ trouble: some CustomStringConvertible) {
    Console.report(trouble)
    let notice = Notice(text: trouble.description, isTrouble: true, expiry: Time.now + Self.troubleSeconds)
    passing.withLock { $0 = notice }
  }
}
