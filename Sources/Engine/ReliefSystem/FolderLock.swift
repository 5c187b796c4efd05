import Glibc

/// Tells other copies of the program that a folder is in use. It is lifted when this is let go, or the program dies.
package final class FolderLock {
  private let descriptor: Int32

  /// Nil if the folder is missing, or is locked already.
  package init?(_ folder: String) {
    descriptor = open(folder.systemString, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard flock(descriptor, LOCK_EX | LOCK_NB) == 0 else { return nil }
  }

  deinit {
    if descriptor >= 0 { close(descriptor) }
  }
}
