import ReliefSystem

/// The files that were last opened or saved, newest first. Losing the list is no trouble worth reporting.
final class RecentFiles {
  private static let length: Int = 12

  private(set) var paths: [String] = []
  private let folder: String?

  init(folder: String?) {
    self.folder = folder
    paths = read()
  }

  func add(_ file: String) {
    guard let path = Files.resolved(file), Files.kind(of: path) == .file, !path.utf8.contains(UInt8(ascii: "\n")) else {
      return
    }
    // Another window may have added to the list meanwhile.
    paths = [path] + read().filter { $0 != path }.prefix(Self.length - 1)
    guard let folder, (try? Files.makeFolder(folder)) != nil else { return }
    guard let list = try? AtomicFile(folder + "/recent"),
      (try? list.write(paths.joined(separator: "\n").systemBytes)) != nil
    else { return }
    try? list.commit()
  }

  private func read() -> [String] {
    let bytes = folder.flatMap { try? Files.read($0 + "/recent", limit: 1 << 20) } ?? []
    return bytes.split(separator: UInt8(ascii: "\n")).map { String(systemBytes: $0) }.filter(Files.exists)
  }
}
