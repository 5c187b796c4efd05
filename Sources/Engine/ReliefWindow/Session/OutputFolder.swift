import ReliefSystem

/// Where screenshots and the studio's exports go.
package struct OutputFolder: Sendable {
  package let path: String

  /// Without a choice: Relief in the user's Pictures folder, which need not be there yet. With no home, the current folder.
  package init(_ chosen: String?) {
    path = chosen.map { Files.absolute($0) } ?? Self.pictures.map { $0 + "/Relief" } ?? Files.resolved(".") ?? "."
  }

  /// Such as relief-logo-20261225-143000.png.
  func screenshotPath(title: String) throws(ReliefError) -> String {
    try newPath((["relief"] + Self.words(in: title) + [Time.stamp[...]]).joined(separator: "-") + ".png")
  }

  /// Such as logo-relief. It is never a screenshot's name, which one could take while an export is running.
  package static func exportName(title: String) -> String {
    // The title may be that of an earlier export.
    let words = words(in: title)
    let end = words.indices.dropFirst().last {
      words[$0] == "relief" && words[($0 + 1)...].allSatisfy { Int($0) != nil }
    }
    return (words.prefix(end ?? words.count) + ["relief"]).joined(separator: "-")
  }

  package func scenePath(title: String) throws(ReliefError) -> String {
    try newPath(Self.exportName(title: title) + ".json")
  }

  /// Numbered if the name is taken. The folder is made if it is missing.
  package func newPath(_ name: String) throws(ReliefError) -> String {
    try Files.makeFolder(path)
    return Files.freePath(like: (path.hasSuffix("/") ? path : path + "/") + name)
  }

  /// Counted in scalars, because one character can be longer than a file's name may be.
  private static func words(in title: String) -> [Substring] {
    String(Files.stem(of: title).unicodeScalars.prefix(40)).lowercased().split { !$0.isLetter && !$0.isNumber }
  }

  /// A path as people write it, from the home folder.
  package static func shortened(_ path: String) -> String {
    environment("HOME").flatMap { path.hasPrefix($0 + "/") ? "~" + path.dropFirst($0.count) : nil } ?? path
  }

  package static var pictures: String? {
    guard let home = environment("HOME") else { return nil }
    // The home folder itself is how a desktop says that there is none.
    return Files.picturesFolder.flatMap { Files.resolved($0) == Files.resolved(home) ? nil : $0 } ?? home + "/Pictures"
  }
}
