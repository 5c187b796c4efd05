import Glibc

/// A file that is still being written.
///
/// Where the file system allows, it has no name, and so goes with the program even if that is killed. Elsewhere it has
/// a hidden name and is locked, and the next one in the same folder removes it if it has been abandoned.
final class UnfinishedFile {
  private static let prefix: String = ".relief-"

  let descriptor: Int32
  /// A path by which this program and its children can open it.
  let path: String
  private let hiddenPath: String

  /// Nil, with `errno` set, on failure.
  init?(in folder: String) {
    Self.removeAbandoned(in: folder)
    hiddenPath = "\(folder)/\(Self.prefix)\(String(UInt64.random(in: 1 << 63 ... .max), radix: 36))"
    // O_TMPFILE, which Swift's Glibc does not import.
    let unnamed = open(folder.systemString, 0o20_000_000 | O_DIRECTORY | O_WRONLY | O_CLOEXEC, 0o666)
    if unnamed >= 0, let process = Files.resolved("/proc/self") {
      descriptor = unnamed
      path = "\(process)/fd/\(unnamed)"
    } else {
      if unnamed >= 0 { close(unnamed) }
      let named = open(hiddenPath.systemString, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
      guard named >= 0 else { return nil }
      descriptor = named
      path = hiddenPath
    }
    flock(descriptor, LOCK_EX | LOCK_NB)
  }

  deinit {
    unlink(hiddenPath.systemString)
    close(descriptor)
  }

  /// Replaces whatever is there in one step, or returns false with `errno` set.
  func move(to destination: String) -> Bool {
    let isNamed =
      path == hiddenPath || linkat(AT_FDCWD, path, AT_FDCWD, hiddenPath.systemString, AT_SYMLINK_FOLLOW) == 0
    return isNamed && rename(hiddenPath.systemString, destination.systemString) == 0
  }

  private static func removeAbandoned(in folder: String) {
    for name in Files.names(in: folder) where name.hasPrefix(prefix) {
      let number = name.dropFirst(prefix.count)
      let path = folder + "/" + name
      // The minute's grace covers one that is not yet locked.
      guard number.count >= 12, UInt64(number, radix: 36) != nil, number.contains(where: \.isNumber),
        Files.kind(of: path) == .file, let status = Files.status(of: path), status.st_mtim.tv_sec < time(nil) - 60
      else { continue }
      let descriptor = open(path.systemString, O_WRONLY | O_CLOEXEC | O_NOFOLLOW)
      guard descriptor >= 0 else { continue }
      if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { unlink(path.systemString) }
      close(descriptor)
    }
  }
}
