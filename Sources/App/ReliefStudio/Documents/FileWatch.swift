import ReliefSystem

/// Notices when files change. It looks them up by name each time, so it follows editors that save by renaming,
/// links that are pointed elsewhere, and folders that go and come back.
struct FileWatch: Sendable {
  private var versions: [String: FileVersion?] = [:]

  var paths: [String] { Array(versions.keys) }
  var hasChanged: Bool { versions.contains { FileVersion(of: $0.key) != $0.value } }

  /// Takes the files as they now are.
  mutating func reset() {
    for path in paths { versions.updateValue(FileVersion(of: path), forKey: path) }
  }

  mutating func add(_ paths: [String]) {
    for path in paths where !versions.keys.contains(path) { versions.updateValue(FileVersion(of: path), forKey: path) }
  }
}
