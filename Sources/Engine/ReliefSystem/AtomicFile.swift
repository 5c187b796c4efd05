import Glibc

/// A file that appears whole or not at all. What has been written is removed unless `commit` succeeds.
package final class AtomicFile {
  package let path: String
  /// `path` with links followed, so that a link is written through rather than replaced.
  private let destination: String
  private let unfinished: UnfinishedFile

  /// Fails at once if the file could not be put in place later.
  package init(_ path: String) throws(ReliefError) {
    self.path = path
    destination = Files.destination(of: path)
    let existing = Files.status(of: path)
    if let existing {
      try Self.checkReplacing(existing, at: destination, named: path)
    } else if errno != ENOENT {
      throw .system("write it", file: path)
    }
    guard let unfinished = UnfinishedFile(in: Files.folder(of: destination)) else {
      throw .system(existing == nil ? "write it" : "write in its folder", file: path)
    }
    self.unfinished = unfinished
    if let existing { fchmod(unfinished.descriptor, existing.st_mode & 0o777) }
  }

  /// Where the bytes go until the commit, for another program that does the writing.
  package var unfinishedPath: String { unfinished.path }

  package static func write(_ text: String, to path: String) throws(ReliefError) {
    let file = try AtomicFile(path)
    try file.write(Array(text.utf8))
    try file.commit()
  }

  package func write(_ bytes: [UInt8]) throws(ReliefError) {
    guard writeAll(bytes, to: unfinished.descriptor) else { throw .system("write it", file: path) }
  }

  /// Puts the file in place, over any that was there.
  package func commit() throws(ReliefError) {
    guard fsync(unfinished.descriptor) == 0, unfinished.move(to: destination) else {
      throw .system("write it", file: path)
    }
  }

  private static func checkReplacing(_ existing: stat, at destination: String, named path: String) throws(ReliefError) {
    guard existing.st_mode & S_IFMT == S_IFREG else {
      throw ReliefError(file: path, "cannot write it, as it is a folder or a device", fix: "Name an ordinary file.")
    }
    // Renaming would ask only the folder's leave.
    guard existing.st_mode & 0o222 != 0, Files.isWritable(destination) else {
      throw ReliefError(
        file: path, "it is read-only, so it is not written over", fix: "Choose another name, or make it writable.")
    }
    guard let folder = Files.status(of: Files.folder(of: destination)), folder.st_mode & S_ISVTX != 0,
      ![0, folder.st_uid, existing.st_uid].contains(geteuid())
    else { return }
    throw ReliefError(file: path, "it is another user's file in a shared folder", fix: "Choose another name.")
  }
}
