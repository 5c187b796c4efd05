import Glibc

/// Unbuffered standard output and standard error.
package enum Console {
  package static var isErrorTerminal: Bool { isatty(STDERR_FILENO) == 1 }

  /// For the start of a program.
  package static func prepare() {
    // A closed pipe and a file size limit become ordinary write errors.
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
    // The first file opened would otherwise take the number of a closed stream, and with it the messages.
    for stream in STDIN_FILENO...STDERR_FILENO where fcntl(stream, F_GETFD) < 0 { _ = open("/dev/null", O_RDONLY) }
  }

  /// Writes a command's result to standard output.
  /// - Returns: False once the reader of a pipe has gone, as `head` does, which is no failure.
  package static func write(_ bytes: [UInt8]) throws(ReliefError) -> Bool {
    if writeAll(bytes, to: STDOUT_FILENO) { return true }
    guard errno == EPIPE else { throw .system("write it", file: "standard output") }
    return false
  }

  /// Writes to standard error as it stands, so `text` must not be a user's.
  package static func writeStatus(_ text: String) {
    _ = writeAll(Array(text.utf8), to: STDERR_FILENO)
  }

  /// Prints a result, such as a path. A script gets its very bytes, and a terminal what is fit to show.
  /// - Returns: Whether anyone is still reading.
  @discardableResult
  package static func print(_ line: String) -> Bool {
    writeAll(((isatty(STDOUT_FILENO) == 1 ? line.printable : line) + "\n").systemBytes, to: STDOUT_FILENO)
  }

  /// Prints a message for the user.
  package static func report(_ message: some CustomStringConvertible) {
    let lines = message.description.split(separator: "\n", omittingEmptySubsequences: false).map {
      String($0).printable
    }
    writeStatus("relief: \(lines.joined(separator: "\n"))\n")
  }
}
