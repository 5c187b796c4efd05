import Glibc

/// Unbuffered standard output and standard error. A closed pipe is not a crash: see `Interruption.catchSignals`.
package enum Console {
  /// Prints a result.
  /// - Returns: Whether anyone is still reading.
  @discardableResult
  package static func print(_ line: String) -> Bool {
    writeAll(Array((line + "\n").utf8), to: STDOUT_FILENO)
  }

  /// Prints a message for the user.
  package static func report(_ message: some CustomStringConvertible) {
    _ = writeAll(Array("relief: \(message)\n".utf8), to: STDERR_FILENO)
  }
}
