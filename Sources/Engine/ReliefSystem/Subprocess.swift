import Glibc

/// One run of another program, which is fed from memory. Letting go of it kills the program.
package final class Subprocess {
  /// The start of what it has printed, on either stream.
  package private(set) var output: [UInt8] = []
  private let isCancelled: () -> Bool
  private var process: pid_t?
  /// As `waitpid` gives it. It stays 0 if the host program ignores SIGCHLD, and so cannot know.
  private var status: Int32 = 0
  /// Our end of its standard streams. A socket, unlike a pipe, can be told not to raise SIGPIPE.
  private let socket: Int32

  /// Nil if the program is not on the PATH.
  /// - Parameter isCancelled: Asked often while waiting. The program is killed once it says yes.
  package init?(_ command: [String], isCancelled: @escaping () -> Bool) throws(ReliefError) {
    var ends: [Int32] = [-1, -1]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
      throw .system("start it", file: command[0])
    }
    defer { close(ends[1]) }
    self.isCancelled = isCancelled
    socket = ends[0]

    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for stream in STDIN_FILENO...STDERR_FILENO { posix_spawn_file_actions_adddup2(&actions, ends[1], stream) }
    // In a group of its own, it does not see Ctrl-C, which would make ffmpeg end a file early and call it done.
    var attributes = posix_spawnattr_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP))

    let words = command.map { strdup($0.systemString) }
    defer { for word in words { free(word) } }
    var process: pid_t = 0
    let code = posix_spawnp(&process, command[0], &actions, &attributes, words + [nil], environ)
    guard code != ENOENT else { return nil }
    guard code == 0 else { throw .system("start it", file: command[0], code: code) }
    self.process = process
  }

  deinit {
    if let process { kill(process, SIGKILL) }
    reap()
    close(socket)
  }

  /// Sends bytes to its standard input.
  /// - Returns: False if it has stopped reading.
  package func write(_ bytes: UnsafeRawBufferPointer) -> Bool {
    var done = 0
    while done < bytes.count {
      guard wait(for: POLLOUT) else { return false }
      let flags = Int32(MSG_NOSIGNAL | MSG_DONTWAIT)
      let count = send(socket, bytes.baseAddress?.advanced(by: done), bytes.count - done, flags)
      if count < 0 && errno != EAGAIN { return false }
      done += max(count, 0)
    }
    return true
  }

  /// Ends its input and waits for it to end.
  /// - Returns: Nil for success, or else a clause such as "it stopped with status 1".
  package func finish() -> String? {
    shutdown(socket, Int32(SHUT_WR))
    while wait(for: 0) {}
    reap()
    let signal = status & 127
    if signal != 0 { return "it was ended by signal \(signal)" }
    return status == 0 ? nil : "it stopped with status \(status >> 8)"
  }

  /// The error to report if what stopped it was a lack of room for `file`.
  package func lackOfRoom(for file: String) -> ReliefError? {
    let named = [ENOSPC, EDQUOT, EFBIG].first { output.find(String(cString: strerror($0))) != nil }
    return (status & 127 == SIGXFSZ ? EFBIG : named).map { .system("write it", file: file, code: $0) }
  }

  /// Waits a little for `events`, and collects what it says meanwhile, so that it never blocks on saying it.
  /// - Returns: Whether it is still there.
  private func wait(for events: Int32) -> Bool {
    if let process, isCancelled() {
      kill(process, SIGKILL)
      return false
    }
    var request = pollfd(fd: socket, events: Int16(events | POLLIN), revents: 0)
    guard poll(&request, 1, 50) > 0, request.revents != Int16(POLLOUT) else { return true }
    var buffer = [UInt8](repeating: 0, count: 4096)
    let count = recv(socket, &buffer, buffer.count, Int32(MSG_DONTWAIT))
    if output.count < buffer.count { output += buffer.prefix(max(count, 0)) }
    return count > 0 || count < 0 && errno == EAGAIN
  }

  private func reap() {
    if let process { _ = retryingOnInterrupt { waitpid(process, &status, 0) } }
    process = nil
  }
}
