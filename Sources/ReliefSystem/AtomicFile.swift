import Glibc

/// A file that appears whole or not at all. It is written under a hidden name beside its destination, and that
/// draft is removed unless `commit` succeeds.
package final class AtomicFile {
  package let path: String
  /// Where the bytes go until the commit, for another program that does the writing.
  package let draftPath: String
  /// `path` with links followed, so that a link is written through rather than replaced.
  private let destination: String
  private let descriptor: Int32

  package init(_ path: String) throws(ReliefError) {
    guard Files.kind(of: path) ?? .file == .file else {
      throw ReliefError(file: path, "cannot write it, as it is a folder or a device", fix: "Name an ordinary file.")
    }
    self.path = path
    destination = Files.resolved(path) ?? path
    draftPath = "\(Files.folder(of: destination))/.relief-\(String(UInt64.random(in: 0 ... .max), radix: 36))"
    descriptor = open(draftPath, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard descriptor >= 0 else { throw .system("write it", file: path) }
    if let existing = Files.status(of: path) { fchmod(descriptor, existing.st_mode & 0o777) }
  }

  deinit {
    close(descriptor)
    unlink(draftPath)
  }

  package static func write(_ text: String, to path: String) throws(ReliefError) {
    let file = try AtomicFile(path)
    try file.write(Array(text.utf8))
    try file.commit()
  }

  package func write(_ bytes: [UInt8]) throws(ReliefError) {
    guard writeAll(bytes, to: descriptor) else { throw .system("write it", file: path) }
  }

  /// Changes a few bytes that have already been written.
  package func overwrite(at offset: Int, with bytes: [UInt8]) throws(ReliefError) {
    guard pwrite(descriptor, bytes, bytes.count, offset) == bytes.count else { throw .system("write it", file: path) }
  }

  /// Puts the file in place, over any that was there.
  package func commit() throws(ReliefError) {
    guard fsync(descriptor) == 0, rename(draftPath, destination) == 0 else { throw .system("write it", file: path) }
  }

  /// Puts the file in place as "name.ext", or else as the first of "name-2.ext", "name-3.ext"… that is free.
  /// - Returns: The path that it took.
  package func commitWithoutReplacing() throws(ReliefError) -> String {
    guard fsync(descriptor) == 0 else { throw .system("write it", file: path) }
    var candidate = path
    var number = 1
    while !claim(candidate) {
      guard errno == EEXIST else { throw .system("write it", file: candidate) }
      number += 1
      candidate = "\(Files.folder(of: path))/\(Files.stem(of: path))-\(number).\(Files.suffix(of: path))"
    }
    return candidate
  }

  private func claim(_ name: String) -> Bool {
    if link(draftPath, name) == 0 { return true }
    // FAT and some network disks have no hard links: reserve the name, then rename over it.
    let reserved = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
    guard reserved >= 0 else { return false }
    close(reserved)
    if rename(draftPath, name) == 0 { return true }
    let code = errno
    unlink(name)
    errno = code
    return false
  }
}
