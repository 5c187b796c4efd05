import ReliefSystem

/// An export's progress on standard error. A terminal gets one line that counts up and is then erased.
struct ProgressLine {
  let file: String
  /// Whether a pipe or a file gets a line for each quarter.
  let isLogged: Bool
  var shown: Int = 0
  private let isTerminal: Bool = Console.isErrorTerminal

  mutating func show(_ share: Double) {
    let percent = isTerminal ? Int(share * 100) : Int(share * 4) * 25
    guard percent > shown else { return }
    shown = percent
    if isTerminal {
      Console.writeStatus("\rrelief: writing \(percent)%")
    } else if isLogged {
      Console.report("writing \(file): \(percent)%")
    }
  }

  func end() {
    if isTerminal && shown > 0 { Console.writeStatus("\r\u{1B}[K") }
  }
}
