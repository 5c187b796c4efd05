import Glibc
import ReliefSystem

/// A run of zenity or kdialog, which show the desktop's own file chooser. Letting go of it closes that.
final class ProgramChooser: DesktopChooser {
  private var process: pid_t?
  private let output: Int32

  /// Nil if neither is installed.
  init?(_ purpose: FileChooser.Purpose, start: String) {
    let patterns = purpose.patterns.joined(separator: " ")
    var zenity = ["zenity", "--file-selection", "--title=Relief: \(purpose.title)", "--filename=\(start)"]
    var kdialog = ["kdialog", "--title", "Relief: \(purpose.title)"]
    switch purpose {
    case .folder:
      zenity += ["--directory"]
      kdialog += ["--getexistingdirectory", start]
    case .save:
      zenity += ["--file-filter=\(patterns)", "--save", "--confirm-overwrite"]
      kdialog += ["--getsavefilename", start, patterns]
    case .open, .artwork, .font:
      zenity += ["--file-filter=\(patterns)", "--file-filter=*"]
      kdialog += ["--getopenfilename", start, patterns]
    }
    let isKDE = environment("XDG_CURRENT_DESKTOP")?.split(separator: ":").contains("KDE") == true

    var ends: [Int32] = [-1, -1]
    guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else { return nil }
    defer { close(ends[1]) }
    output = ends[0]
    for command in isKDE ? [kdialog, zenity] : [zenity, kdialog] where process == nil {
      var started: pid_t = 0
      if spawn(command, streams: [STDOUT_FILENO], on: ends[1], as: &started) == 0 { process = started }
    }
    if process == nil { return nil }
  }

  deinit {
    if let process {
      kill(process, SIGKILL)
      _ = retryingOnInterrupt { waitpid(process, nil, 0) }
    }
    close(output)
  }

  func poll() -> ChooserAnswer? {
    var status: Int32 = 0
    guard let running = process, waitpid(running, &status, WNOHANG) != 0 else { return nil }
    process = nil
    var bytes = [UInt8](repeating: 0, count: 2 * Int(PATH_MAX))
    let count = recv(output, &bytes, bytes.count, Int32(MSG_DONTWAIT))
    // Both print the path and a line break, and exit with 1 if they are cancelled.
    guard status == 0, count > 1 else { return status >> 8 == 1 ? .cancelled : .failed }
    return .chose(String(systemBytes: bytes.prefix(count - 1)))
  }
}
