import Glibc
import ReliefSystem

extension Files {
  /// The folder that a scene file's relative paths start from: that of the file itself, and not of a link to it.
  package static func home(of path: String) -> String {
    folder(of: resolved(path) ?? path)
  }

  /// A pipe counts too, since it cannot be looked into without being used up.
  static func startsLikeJSON(_ path: String) -> Bool {
    var status = stat()
    guard stat(path, &status) == 0 else { return false }
    guard status.st_mode & S_IFMT == S_IFREG else { return status.st_mode & S_IFMT == S_IFIFO }
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { return false }
    defer { close(descriptor) }
    var start = [UInt8](repeating: 0, count: 256)
    _ = Glibc.read(descriptor, &start, start.count)
    let marksAndSpaces: [UInt8] = [0xEF, 0xBB, 0xBF, 0xFE, 0xFF, 0] + " \t\r\n".utf8
    return start.first { !marksAndSpaces.contains($0) }.map("{/".utf8.contains) ?? false
  }
}
