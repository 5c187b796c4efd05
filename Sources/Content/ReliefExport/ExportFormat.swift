import ReliefSystem
import ReliefWriters

extension Export {
  package enum Format: Sendable {
    case picture, loop, web, scene, swift

    /// - Parameters:
    ///   - path: The file to write.
    ///   - loops: Whether a PNG is to be animated.
    package init(of path: String, loops: Bool) throws(ReliefError) {
      switch Files.suffix(of: path) {
      case "png" where !loops: self = .picture
      case let suffix where Loop.Format(rawValue: suffix) != nil: self = .loop
      case "html", "js": self = .web
      case "json": self = .scene
      case "swift": self = .swift
      default:
        let suffixes = Loop.Format.allCases.map(\.rawValue) + ["html", "js", "json", "swift"]
        let endings = suffixes.map { "." + $0 }.joined(separator: ", ")
        throw ReliefError(
          file: path, "this is not a format that Relief writes", fix: "End the name with one of: \(endings).")
      }
    }
  }
}
