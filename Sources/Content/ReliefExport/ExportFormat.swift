import ReliefSystem
import ReliefWriters

extension Export {
  /// What only some formats take. Each is named as its option on the command line is.
  package enum Setting: String, CaseIterable, Sendable {
    case loop, fps, motion, sway, matte, dialect, width, tag
    case budget = "max-size"
  }

  /// Something that a scene can be written as. The command line and the studio list them from `all`.
  package struct Format: Sendable {
    package enum Kind: Sendable {
      case picture, loop, icon, web, print, code, scene
    }

    /// A method of `Export` that writes the file, and returns what the user should be told.
    typealias Writer = @Sendable (Export) -> (Job) throws(ReliefError) -> String?

    /// Where several share a suffix, the first is the usual one.
    package static let all: [Format] = [
      Format("png", .picture, "PNG", "A still picture, with full transparency", write: Export.writePNG),
      Format(
        "jpg", also: "jpeg", .picture, "JPEG", "A small picture, with no transparency", takes: [.budget, .matte],
        isOpaque: true, write: Export.writeJPEG),
      Format(.gif), Format(.webP), Format(.mp4), Format(.webM), Format(.mov), Format(.apng, also: "png"),
      Format(
        "webp-still", suffix: "webp", .picture, "WebP", "A small picture, with full transparency", takes: [.budget],
        write: Export.writeWebP),
      Format(
        "icons", suffix: "", .icon, "Icon set", "For the web, Linux, Android, Apple and Windows",
        write: Export.writeIconSet),
      Format("ico", .icon, "ICO", "An icon for Windows or a site", write: Export.writeICO),
      Format("icns", .icon, "ICNS", "An icon for macOS", write: Export.writeICNS),
      Format("html", .web, "Page", "One HTML file that works by itself", takes: [.tag], write: Export.writeWeb),
      Format("js", .web, "Script", "An element to put in a page of your own", takes: [.tag], write: Export.writeWeb),
      Format("stl", .print, "STL", "One closed body, for any 3D printer", takes: [.width], write: Export.writeSTL),
      Format("3mf", .print, "3MF", "A body for each colour, fitted together", takes: [.width], write: Export.write3MF),
      Format("glb", .print, "GLB", "A model with its colours and finishes", takes: [.width], write: Export.writeGLB),
      Format(
        "height", suffix: "height.png", .print, "Heights", "16-bit grey, for CNC or a laser", write: Export.writeHeights
      ),
      Format("swift", .code, "Swift", "Views for the Relief library", takes: [.dialect], write: Export.writeSwift),
      Format(
        "swiftui", suffix: "swift", .code, "SwiftUI", "Views for Apple's platforms, with nothing of Relief",
        takes: [.dialect], write: Export.writeSwift),
      Format("json", .scene, "Scene", "A scene file for relief render", write: Export.writeScene),
    ]

    /// What a scene file calls it.
    package let name: String
    /// Without its dot. A folder has none.
    package let suffix: String
    package let kind: Kind
    package let title: String
    package let summary: String
    /// Whether it has no transparency at all.
    package let isOpaque: Bool
    let write: Writer
    private let otherSuffix: String?
    private let settings: Set<Setting>

    private init(
      _ name: String, suffix: String? = nil, also otherSuffix: String? = nil, _ kind: Kind, _ title: String,
      _ summary: String, takes settings: Set<Setting> = [], isOpaque: Bool = false, write: @escaping Writer
    ) {
      (self.name, self.suffix, self.otherSuffix) = (name, suffix ?? name, otherSuffix)
      (self.kind, self.title, self.summary) = (kind, title, summary)
      (self.settings, self.isOpaque, self.write) = (settings, isOpaque, write)
    }

    private init(_ loop: LoopFormat, also otherSuffix: String? = nil) {
      let settings: Set<Setting> = [.loop, .fps, .motion, .sway, .budget]
      self.init(
        loop.suffix, also: otherSuffix, .loop, loop.title, loop.summary,
        takes: loop.transparency == .full ? settings : settings.union([.matte]), isOpaque: loop.transparency == .none
      ) { export in
        { job throws(ReliefError) in try export.writeLoop(as: loop, job) }
      }
    }
  }
}

extension Export.Format {
  /// Each once.
  package static let suffixes: [String] = all.map(\.suffix).reduce(into: []) {
    if !$1.isEmpty && !$0.contains($1) { $0.append($1) }
  }

  package var isFolder: Bool { suffix.isEmpty }

  package func takes(_ setting: Export.Setting) -> Bool { settings.contains(setting) }

  package func fileName(_ stem: String) -> String { isFolder ? stem : stem + "." + suffix }

  package init?(named name: String) {
    guard let format = Self.all.first(where: { $0.name == name }) else { return nil }
    self = format
  }

  /// The format with the longest suffix that a file's name ends in.
  /// - Parameters:
  ///   - path: The file to write.
  ///   - loops: Chooses between a loop and a still that share a suffix.
  ///   - saved: The name of the format that does so otherwise.
  package init(of path: String, loops: Bool? = nil, saved: String? = nil) throws(ReliefError) {
    let name = Files.name(of: path).lowercased().dropFirst()
    let ending = Self.all.flatMap(\.endings).filter { name.hasSuffix("." + $0) }.max { $0.count < $1.count } ?? ""
    let named = Self.all.filter { !$0.isFolder && $0.endings.contains(ending) }
    let wanted = named.first { format in
      loops.map { $0 == (format.kind == .loop) } ?? (format.name == saved && format.suffix == ending)
    }
    guard let format = wanted ?? named.first else {
      let endings = Self.suffixes.map { "." + $0 }.joined(separator: ", ")
      throw ReliefError(
        file: path, "this is not a format that Relief writes", fix: "End the name with one of: \(endings).")
    }
    self = format
  }

  private var endings: [String] { [suffix, otherSuffix].compactMap { $0 } }
}
