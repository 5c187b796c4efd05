import Glibc

/// Something that Relief could not do, in words meant for the person who has to put it right.
public struct ReliefError: Error, Equatable, CustomStringConvertible {
  /// The file at fault, if there is one.
  package var file: String?
  /// Where in that file: "line 12", or a key path.
  package var place: String?
  /// What is wrong, as a clause without a capital or a full stop.
  package var cause: String
  /// What to do about it, as a sentence.
  package var fix: String?

  package init(file: String? = nil, place: String? = nil, _ cause: String, fix: String? = nil) {
    self.file = file
    self.place = place
    self.cause = cause
    self.fix = fix
  }

  /// One line that names the file, the cause and the fix.
  public var description: String {
    ([file, place, cause].compactMap { $0 }.joined(separator: ": ") + "." + (fix.map { " " + $0 } ?? "")).printable
  }
}

extension ReliefError {
  /// A failed system call. `action` completes "cannot …", as in "read it".
  package static func system(_ action: String, file: String, code: Int32 = errno) -> ReliefError {
    let fix: String? =
      switch code {
      case ENOENT, ENOTDIR: "Check the path, and that its folder exists."
      case EACCES, EPERM, EROFS: "Check the permissions, or choose another place."
      case ENOSPC, EDQUOT, EFBIG: "Free some space, or choose another disk."
      case ELOOP: "Check the links along its path."
      case EISDIR: "Name a file, not a folder."
      case ENAMETOOLONG: "Choose a shorter name."
      default: nil
      }
    return ReliefError(file: file, "cannot \(action) (\(String(cString: strerror(code)).lowercased()))", fix: fix)
  }
}
