import ReliefSystem

extension Files {
  /// The folder that a scene file's relative paths start from: that of the file itself, and not of a link to it.
  package static func home(of path: String) -> String {
    folder(of: resolved(path) ?? path)
  }

  /// A pipe counts too, since it cannot be looked into without being used up.
  static func startsLikeJSON(_ path: String) -> Bool {
    guard Files.kind(of: path) == .file, let start = try? InputFile(path).read(upTo: 256) else {
      return Files.kind(of: path) == .pipe
    }
    let text = (try? start.utf8Text(file: path)) ?? start
    return text.first { $0 > UInt8(ascii: " ") }.map("{/".utf8.contains) ?? false
  }
}
