import Glibc

/// Makes a system call again for as long as a signal interrupts it.
func retryingOnInterrupt<Result: SignedInteger>(_ call: () -> Result) -> Result {
  while true {
    let result = call()
    if result >= 0 || errno != EINTR { return result }
  }
}

/// Writes every byte, or returns false with `errno` set.
func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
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
