import Glibc

/// Makes a system call again for as long as a signal interrupts it.
package func retryingOnInterrupt<Result: SignedInteger>(_ call: () -> Result) -> Result {
  while true {
    let result = call()
    if result >= 0 || errno != EINTR { return result }
  }
}

/// Writes every byte, or returns false with `errno` set.
package func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
  var rest = bytes[...]
  while !rest.isEmpty {
    let count = retryingOnInterrupt { rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) } }
    guard count >= 0 else { return false }
    rest.removeFirst(count)
  }
  return true
}

/// An environment variable that is set and not empty.
package func environment(_ name: String) -> String? {
  getenv(name).map { String(systemString: $0) }.flatMap { $0.isEmpty ? nil : $0 }
}

/// The words after the program's name, byte for byte.
///
/// Swift's static runtime finds `CommandLine.arguments` by walking back from `environ`, and so loses them all if a
/// library's constructor has called `setenv`, as that of sdl2-compat does.
package func programArguments() -> [String] {
  guard let bytes = try? InputFile("/proc/self/cmdline").read(upTo: .max) else {
    return Array(CommandLine.arguments.dropFirst())
  }
  return bytes.dropLast().split(separator: 0, omittingEmptySubsequences: false).dropFirst().map(
    String.init(systemBytes:))
}

/// Starts a program from the PATH, with some of its standard streams on `socket`.
/// - Returns: 0, or an `errno`.
package func spawn(_ command: [String], streams: [Int32], on socket: Int32, as process: inout pid_t) -> Int32 {
  var actions = posix_spawn_file_actions_t()
  posix_spawn_file_actions_init(&actions)
  defer { posix_spawn_file_actions_destroy(&actions) }
  for standard in streams {
    posix_spawn_file_actions_adddup2(&actions, socket, standard)
  }
  // In a group of its own, it does not see Ctrl-C, which would make ffmpeg end a file early and call it done.
  var attributes = posix_spawnattr_t()
  posix_spawnattr_init(&attributes)
  defer { posix_spawnattr_destroy(&attributes) }
  posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETPGROUP))

  let words = command.map { strdup($0.systemString) }
  defer { for word in words { free(word) } }
  return posix_spawnp(&process, command[0], &actions, &attributes, words + [nil], environ)
}
