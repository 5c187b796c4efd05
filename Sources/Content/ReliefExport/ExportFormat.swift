import ReliefSystem
import ReliefWriters

extension Export {
  /// Something that a scene can be written as. The command line and the studio list them from `all`.
  package struct Format: Sendable {
    package enum Kind: Sendable {
      case picture, loop, web, code, scene
    }

    /// What a scene file calls it.
    package let name: String
    package let suffix: String
    package let kind: Kind
    package let title: String
    package let summary: String
    private(set) var loop: LoopFormat?

    package static let all: [Format] =
      [Format("png", .picture, "PNG", "A still picture, with full transparency")] + LoopFormat.all.map(Format.init) + [
        Format("html", .web, "Page", "One HTML file that works by itself"),
        Format("js", .web, "Script", "An element to put in a page of your own"),
        Format("swift", .code, "Swift", "Views for the Relief library"),
        Format("swiftui", suffix: "swift", .code, "SwiftUI", "Views for Apple's platforms, with nothing of Relief"),
        Format("json", .scene, "Scene", "A scene file for relief render"),
      ]

    /// Each once, without its dot.
    package static let suffixes: [String] = all.filter { $0.name == $0.suffix }.map(\.suffix)

    /// Whether what is transparent has to be laid on a colour.
    package var needsMatte: Bool { loop.map { $0.transparency != .full } ?? false }

    package init?(named name: String) {
      guard let format = Self.all.first(where: { $0.name == name }) else { return nil }
      self = format
    }

    /// - Parameters:
    ///   - path: The file to write.
    ///   - loops: Whether a PNG is to be animated.
    package init(of path: String, loops: Bool) throws(ReliefError) {
      guard let format = Self.all.first(where: { $0.suffix == Files.suffix(of: path) }) else {
        let endings = Self.suffixes.map { "." + $0 }.joined(separator: ", ")
        throw ReliefError(
          file: path, "this is not a format that Relief writes", fix: "End the name with one of: \(endings).")
      }
      self = format.kind == .picture && loops ? Format(.apng) : format
    }

    private init(_ name: String, suffix: String? = nil, _ kind: Kind, _ title: String, _ summary: String) {
      self.name = name
      self.suffix = suffix ?? name
      self.kind = kind
      self.title = title
      self.summary = summary
    }

    private init(_ loop: LoopFormat) {
      self.init(loop.suffix, .loop, loop.title, loop.summary)
      self.loop = loop
    }
  }
}
