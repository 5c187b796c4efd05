import Glibc

/// Unbuffered standard output and standard error.
package enum Console {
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
    _ = writeAll(Array("relief: \(lines.joined(separator: "\n"))\n".utf8), to: STDERR_FILENO)
  }
}
