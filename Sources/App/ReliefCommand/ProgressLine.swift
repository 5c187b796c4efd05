import ReliefSystem
import Synchronization

/// The progress of one or more exports on standard error. A terminal gets a bar that fills and is then erased.
final class ProgressLine: Sendable {
  private let file: String
  /// Whether a pipe or a file gets a line for each quarter.
  private let isLogged: Bool
  private let isTerminal: Bool = Console.isErrorTerminal
  private let state: Mutex<(shares: [Double], shown: Int)>

  init(file: String, parts: Int, isLogged: Bool) {
    self.file = file
    self.isLogged = isLogged
    state = Mutex((Array(repeating: 0, count: parts), 0))
  }

  func show(_ share: Double, of part: Int) {
    state.withLock { state in
      state.shares[part] = share
      let whole = state.shares.reduce(0, +) / Double(state.shares.count)
      let percent = isTerminal ? Int(whole * 100) : Int(whole * 4) * 25
      guard percent > state.shown else { return }
      state.shown = percent
      if isTerminal {
        let bar = (0..<25).map { $0 < percent / 4 ? "#" : "-" }.joined()
        Console.writeStatus("\rrelief: writing [\(bar)] \(percent)%")
      } else if isLogged {
        Console.report("writing \(file): \(percent)%")
      }
    }
  }

  func end() {
    if isTerminal && state.withLock({ $0.shown }) > 0 { Console.writeStatus("\r\u{1B}[K") }
  }
}
