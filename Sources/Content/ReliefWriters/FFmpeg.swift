import Glibc
import ReliefSystem

/// One run of ffmpeg. Letting go of it kills the program and waits for it.
final class FFmpeg {
  /// How every command starts.
  static let command: [String] = ["ffmpeg", "-nostdin", "-loglevel", "error", "-xerror", "-y"]

  private let target: String
  private let isCancelled: () -> Bool
  private var process: pid_t?
  /// Our end of its standard streams. A socket, unlike a pipe, can be told not to raise SIGPIPE.
  private let socket: Int32
  private var complaints: [UInt8] = []

  /// - Parameter target: The file to name in errors.
  init(_ command: [String], for target: String, isCancelled: @escaping () -> Bool) throws(ReliefError) {
    var ends: [Int32] = [-1, -1]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
      throw .system("start ffmpeg for it", file: target)
    }
    defer { close(ends[1]) }
    self.target = target
    self.isCancelled = isCancelled
    socket = ends[0]

    var process: pid_t = 0
    let code = spawn(command, streams: [STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO], on: ends[1], as: &process)
    guard code != ENOENT else {
      throw ReliefError(
        file: target, "this format needs ffmpeg, which is not on the PATH",
        fix: "Install it (sudo apt install ffmpeg), or name a .gif or .apng file.")
    }
    guard code == 0 else { throw .system("start ffmpeg for it", file: target, code: code) }
    self.process = process
  }

  deinit {
    if let process { kill(process, SIGKILL) }
    _ = reap()
    close(socket)
  }

  /// Sends pixels to its standard input.
  func write(_ pixels: [UInt32]) throws(ReliefError) {
    var done = 0
    while done < 4 * pixels.count {
      guard try wait(for: POLLOUT) else { throw failure(status: reap()) }
      let count = pixels.withUnsafeBytes {
        send(socket, $0.baseAddress?.advanced(by: done), $0.count - done, Int32(MSG_NOSIGNAL | MSG_DONTWAIT))
      }
      if count < 0 && errno != EAGAIN {
        try finish()
        throw failure(status: 0)
      }
      done += max(count, 0)
    }
  }

  /// Ends its input and waits for it to succeed.
  func finish() throws(ReliefError) {
    shutdown(socket, Int32(SHUT_WR))
    while try wait(for: 0) {}
    let status = reap()
    // Some versions report a failure to write the end of a file, and still exit with 0.
    guard status == 0 && complaints.find("Error") == nil else { throw failure(status: status) }
  }

  /// Waits a little for `events`, and collects what ffmpeg says meanwhile, so that it never blocks on saying it.
  /// - Returns: Whether it is still there.
  private func wait(for events: Int32) throws(ReliefError) -> Bool {
    guard !isCancelled() else { throw ReliefError(file: target, "the export was cancelled") }
    var request = pollfd(fd: socket, events: Int16(events | POLLIN), revents: 0)
    guard poll(&request, 1, 50) > 0, request.revents != Int16(POLLOUT) else { return true }
    var buffer = [UInt8](repeating: 0, count: 4096)
    let count = recv(socket, &buffer, buffer.count, Int32(MSG_DONTWAIT))
    if complaints.count < buffer.count { complaints += buffer.prefix(max(count, 0)) }
    return count > 0 || count < 0 && errno == EAGAIN
  }

  /// - Returns: Its wait status. That is 0 if the host program ignores SIGCHLD, and so cannot know.
  private func reap() -> Int32 {
    var status: Int32 = 0
    if let process { _ = retryingOnInterrupt { waitpid(process, &status, 0) } }
    process = nil
    return status
  }

  private func failure(status: Int32) -> ReliefError {
    let lines = String(decoding: complaints, as: UTF8.self).split(whereSeparator: \.isNewline)
    for code in [ENOSPC, EDQUOT, EFBIG] where lines.contains(where: { $0.hasSuffix(String(cString: strerror(code))) }) {
      return .system("write it", file: target, code: code)
    }
    let signal = status & 127
    if signal == SIGXFSZ { return .system("write it", file: target, code: EFBIG) }
    let ending = signal == 0 ? "it stopped with status \(status >> 8)" : "it was ended by signal \(signal)"
    return ReliefError(
      file: target, "ffmpeg failed (\(lines.first.map { String($0.prefix(200)) } ?? ending))",
      fix: "Try a smaller size or a full build of ffmpeg, or name a .gif or .apng file.")
  }
}
