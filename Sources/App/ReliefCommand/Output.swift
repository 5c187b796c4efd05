import Glibc
import ReliefSystem

/// Standard output, for commands whose result it is.
enum Output {
  static func prepare() {
    // A closed pipe and a file size limit become ordinary write errors.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    // The first file opened would otherwise take the number of a closed stream, and with it the messages.
    for stream in STDIN_FILENO...STDERR_FILENO where fcntl(stream, F_GETFD) < 0 { _ = open("/dev/null", O_RDONLY) }
  }

  /// - Returns: False once the reader of a pipe has gone, as `head` does, which is no failure.
  static func write(_ bytes: [UInt8]) throws(ReliefError) -> Bool {
    if writeAll(bytes, to: STDOUT_FILENO) { return true }
    guard errno == EPIPE else { throw .system("write it", file: "standard output") }
    return false
  }

  static func print(_ text: String) throws(ReliefError) {
    _ = try write(Array((text + "\n").utf8))
  }
}

/// An export's progress on standard error. A terminal gets one line that counts up and is then erased.
struct ProgressLine {
  let file: String
  /// Whether a pipe or a file gets a line for each quarter.
  let isLogged: Bool
  var shown: Int = 0
  private let isTerminal: Bool = isatty(STDERR_FILENO) == 1

  mutating func show(_ share: Double) {
    let percent = isTerminal ? Int(share * 100) : Int(share * 4) * 25
    guard percent > shown else { return }
    shown = percent
    if isTerminal {
      send("\rrelief: writing \(percent)%")
    } else if isLogged {
      Console.report("writing \(file): \(percent)%")
    }
  }

  func end() {
    if isTerminal && shown > 0 { send("\r\u{1B}[K") }
  }

  private func send(_ text: String) {
    _ = writeAll(Array(text.utf8), to: STDERR_FILENO)
  }
}
