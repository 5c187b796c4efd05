import ReliefScene
import ReliefSystem

/// A file that was opened or saved before.
struct RecentFile {
  let path: String
  /// Whether Relief wrote it unasked, to keep unsaved work.
  let isRescued: Bool
  let title: String
  let look: Look?

  init(_ path: String, isRescued: Bool) {
    // The window waits for this, so a large scene goes by its file's name.
    let scene = SceneDocument(peekingAt: path, limit: 1 << 15)
    (self.path, self.isRescued) = (path, isRescued)
    (title, look) = (scene?.title ?? Files.name(of: path), scene?.look)
  }
}

/// The files that were last opened or saved. Losing the list is no trouble worth reporting.
struct RecentFiles {
  private static let length: Int = 12
  /// Goes before the path of a rescued file, which is absolute.
  private static let mark: String = "!"

  let folder: String?

  func read() -> [RecentFile] {
    let bytes = folder.flatMap { try? Files.read($0 + "/recent", limit: 1 << 20) } ?? []
    return bytes.split(separator: UInt8(ascii: "\n")).map { String(systemBytes: $0) }
      .map { RecentFile(String($0.trimmingPrefix(Self.mark)), isRescued: $0.hasPrefix(Self.mark)) }
      .filter { Files.exists($0.path) }
  }

  /// The newest comes first. Then come the saved documents, so that logos and rescued work never crowd them out.
  /// - Returns: The new list, with whatever other windows have added meanwhile.
  @discardableResult
  func adding(_ file: String, isRescued: Bool = false) -> [RecentFile] {
    guard let path = Files.resolved(file), Files.kind(of: path) == .file, !path.utf8.contains(UInt8(ascii: "\n")) else {
      return read()
    }
    func isSaved(_ file: RecentFile) -> Bool { !file.isRescued && Files.suffix(of: file.path) == "json" }
    let older = read().filter { $0.path != path }.sorted { isSaved($0) && !isSaved($1) }
    let files = [RecentFile(path, isRescued: isRescued)] + older.prefix(Self.length - 1)
    if let folder {
      let lines = files.map { ($0.isRescued ? Self.mark : "") + $0.path }
      try? Files.makeFolder(folder)
      try? Files.write(lines.joined(separator: "\n").systemBytes, to: folder + "/recent")
    }
    return files
  }
}
