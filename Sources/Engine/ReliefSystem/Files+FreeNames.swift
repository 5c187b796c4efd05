import Glibc
import Synchronization

extension Files {
  /// Held open for as long as the program runs, since closing a folder lifts its locks.
  private static let lockedFolders: Mutex<[String: Int32]> = Mutex([:])

  /// The first of "name.ext", "name-2.ext", "name-3.ext"… that no file has, and that no other copy of the program is
  /// about to give to one. Unless it `claims` the name, that is only a forecast.
  package static func freePath(like path: String, claims: Bool = true) -> String {
    let ending = name(of: path).dropFirst(stem(of: path).count)
    let paths = (1...).lazy.map { "\(path.dropLast(ending.count))\($0 == 1 ? "" : "-\($0)")\(ending)" }
    var status = stat()
    func isFree(_ path: String) -> Bool { lstat(path.systemString, &status) != 0 }
    // Another copy may finish the file and end between the first look and the claim.
    return paths.first { isFree($0) && (!claims || claim($0) && isFree($0)) } ?? path
  }

  /// A claim is a lock on one byte of the folder, at a hash of the name. Unlike an empty file, it leaves nothing behind
  /// when the program is killed. Where there are no locks, every claim holds.
  private static func claim(_ path: String) -> Bool {
    let folder = folder(of: path)
    let descriptor = lockedFolders.withLock { known in
      if known[folder, default: -1] < 0 {
        known[folder] = open(folder.systemString, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
      }
      return known[folder, default: -1]
    }
    var lock = flock()
    lock.l_start = name(of: path).utf8.reduce(0) { ($0 * 257 + Int($1)) % 2_147_483_647 }
    lock.l_len = 1
    // F_OFD_SETLK and F_OFD_GETLK. A folder can be locked only for reading, so this asks who else has locked it.
    lock.l_type = Int16(F_RDLCK)
    guard fcntl(descriptor, 37, &lock) == 0 else { return true }
    lock.l_type = Int16(F_WRLCK)
    return fcntl(descriptor, 36, &lock) != 0 || lock.l_type == F_UNLCK
  }
}
