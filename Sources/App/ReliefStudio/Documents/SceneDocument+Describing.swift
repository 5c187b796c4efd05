import ReliefScene
import ReliefSystem

/// What can be told of a scene without opening its artwork.
extension SceneDocument {
  /// Nil for any file but a small and sound scene.
  init?(peekingAt path: String, limit: Int) {
    guard Files.suffix(of: path) == "json", Files.kind(of: path) == .file,
      let bytes = try? Files.read(path, limit: limit)
    else { return nil }
    try? self.init(parsing: bytes, file: path, folder: Files.home(of: path))
  }

  /// Its first words, or else its logo's name.
  var title: String? {
    if let text = content.firstText { return content[text].name }
    return content.firstPath(where: \.isImage).map { Files.stem(of: content[$0].name) }
  }

  var look: Look? { content.firstPath { $0.look != nil }.flatMap { content[$0].look } }

  /// Whether a file is one of its exports, or is in one that is a folder.
  func hasExported(_ file: String) -> Bool {
    guard let path = Files.resolved(file) else { return false }
    return exports.contains { $0.file.flatMap(Files.resolved).map { (path + "/").hasPrefix($0 + "/") } == true }
  }
}
