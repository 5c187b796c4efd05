import Glibc

/// What tells one state of a file from another, at the cost of one `stat`.
package struct FileVersion: Hashable, Sendable {
  private let numbers: [Int]

  /// Nil, with `errno` set, if the file cannot be found.
  package init?(of path: String) {
    guard let status = Files.status(of: path) else { return nil }
    let identity = [status.st_dev, status.st_ino].map { Int(truncatingIfNeeded: $0) }
    numbers = identity + [status.st_size] + [status.st_mtim, status.st_ctim].flatMap { [$0.tv_sec, $0.tv_nsec] }
  }
}
