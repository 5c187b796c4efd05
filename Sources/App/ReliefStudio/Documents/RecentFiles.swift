import ReliefSystem

/// The files that were last opened or saved, newest first. Losing the list is no trouble worth reporting.
struct RecentFiles {
  private static let length: Int = 12

  let folder: String?

  func read() -> [String] {
    let bytes = folder.flatMap { try? Files.read($0 + "/recent", limit: 1 << 20) } ?? []
    return bytes.split(separator: UInt8(ascii: "\n")).map { String(systemBytes: $0) }.filter(Files.exists)
  }

  /// - Returns: The new list, with whatever other windows have added meanwhile.
  @discardableResult
  func adding(_ file: String) -> [String] {
    guard let path = Files.resolved(file), Files.kind(of: path) == .file, !path.utf8.contains(UInt8(ascii: "\n")) else {
      return read()
    }
    let paths = [path] + read().filter { $0 != path }.prefix(Self.length - 1)
    if let folder {
      try? Files.makeFolder(folder)
      try? Files.write(paths.joined(separator: "\n").systemBytes, to: folder + "/recent")
    }
    return paths
  }
}
