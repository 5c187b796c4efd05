import Glibc
import ReliefSystem

/// Notices when files change. It looks them up by name each time, so it follows editors that save by renaming,
/// links that are pointed elsewhere, and folders that go and come back.
struct FileWatch: Sendable {
  private var stamps: [String: [Int]] = [:]

  var paths: [String] { Array(stamps.keys) }
  var hasChanged: Bool { stamps.contains { Self.stamp(of: $0.key) != $0.value } }

  mutating func add(_ paths: [String]) {
    for path in paths where stamps[path] == nil { stamps[path] = Self.stamp(of: path) }
  }

  private static func stamp(of path: String) -> [Int] {
    guard let status = Files.status(of: path) else { return [] }
    return [Int(truncatingIfNeeded: status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec]
  }
}
