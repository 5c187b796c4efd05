import ReliefSystem

/// What the window has to tell the user.
struct Notices {
  struct Notice {
    let text: String
    let isTrouble: Bool
    var expiry: Double = .infinity
  }

  private static let troubleSeconds: Double = 12
  private static let readingSeconds: Double = 3

  /// Stays until it is put right, like the error in a file that is being edited.
  var standing: ReliefError? {
    didSet { if let standing, standing != oldValue { Console.report(standing) } }
  }
  private var passing: Notice?

  var shown: [Notice] {
    [standing.map { Notice(text: $0.description, isTrouble: true) }, passing].compactMap { $0 }
  }

  mutating func tell(_ text: String) {
    // News does not push aside trouble that there has been no time to read.
    if let passing, passing.isTrouble, passing.expiry - Time.now > Self.troubleSeconds - Self.readingSeconds { return }
    passing = Notice(text: text, isTrouble: false, expiry: Time.now + 2.5)
  }

  /// Also goes to standard error.
  mutating func warn(_ trouble: some CustomStringConvertible) {
    Console.report(trouble)
    passing = Notice(text: trouble.description, isTrouble: true, expiry: Time.now + Self.troubleSeconds)
  }

  /// - Returns: Whether a notice has gone.
  mutating func expire(at now: Double) -> Bool {
    guard let expiry = passing?.expiry, expiry <= now else { return false }
    passing = nil
    return true
  }
}
