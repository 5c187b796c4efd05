import ReliefSystem

/// What the window has to tell the user.
package final class Notices {
  package struct Notice: Equatable {
    package let text: String
    let isTrouble: Bool
    var expiry: Double = .infinity
  }

  private static let troubleSeconds: Double = 12
  private static let readingSeconds: Double = 3

  /// Stays until it is put right, like the error in a file that is being edited.
  package var standing: ReliefError? {
    didSet { if let standing, standing != oldValue { Console.report(standing) } }
  }
  private var passing: Notice?
  private var lastShown: [Notice] = []

  package init() {}

  package var shown: [Notice] {
    [standing.map { Notice(text: $0.description, isTrouble: true) }, passing].compactMap { $0 }
  }

  package func tell(_ text: String) {
    // News does not push aside trouble that there has been no time to read.
    if let passing, passing.isTrouble, passing.expiry - Time.now > Self.troubleSeconds - Self.readingSeconds { return }
    passing = Notice(text: text.printable, isTrouble: false, expiry: Time.now + max(2.5, Double(text.count) / 22))
  }

  /// Also goes to standard error.
  package func warn(_ trouble: some CustomStringConvertible) {
    Console.report(trouble)
    passing = Notice(text: trouble.description, isTrouble: true, expiry: Time.now + Self.troubleSeconds)
  }

  /// - Returns: Whether the notices have changed since the last call.
  func update(at now: Double) -> Bool {
    if let passing, passing.expiry <= now { self.passing = nil }
    return exchange(&lastShown, with: shown) != shown
  }
}
