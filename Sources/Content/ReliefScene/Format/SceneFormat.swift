import ReliefGraphics
import ReliefMotion
import ReliefSystem

extension SceneDocument {
  static let version: Int = 3

  private static let codec: Codec<SceneDocument> = .object(
    "a scene", defaults: SceneDocument(content: SceneNode(.spacer)),
    [
      Key("$schema", \.schemaLink, .string, about: "For editors: where this schema is."),
      Key(name: "version", schema: ["const": .number(Double(version))], write: { _, _ in .number(Double(version)) }),
      Key(
        "size", \.size,
        Codec.positive.tuple("width", "height").map({ Size(width: $0[0], height: $0[1]) }) { [$0.width, $0.height] },
        about: "Width and height in points. With a size the scene is scaled to fit; without one it reflows."),
      Key("background", \.background, .color),
      Key("wallpaper", \.wallpaper, .wallpaper, about: "A picture that covers the page: a path, or \"waves\"."),
      Key(
        "pose", \.pose,
        Codec.number.tuple("roll", "pitch").map({ Pose(roll: $0[0], pitch: $0[1]) }) { [$0.roll, $0.pitch] },
        about: "Roll and pitch in radians: where the window starts locked, and what is drawn by default."),
      Key("layout", \.layout, .layout, about: "How the studio keeps the canvas and the layers as they are edited."),
      Key("export", \.export, .export, about: "The settings that the studio and \"relief render\" start from."),
      Key(
        "exports", \.exports, Codec.export.list(of: "exports", limit: SceneExport.mostRemembered),
        about: "The files that the studio has exported, which \"Export again\" updates."),
      Key("content", \.content, .node, .required),
    ])

  /// The text of Assets/scene.schema.json.
  package static var schema: String {
    let heading: JSONOutput = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Relief scene",
      "description": "The usual spelling of a scene. Relief also forgives capitals, comments and trailing commas.",
    ]
    return (heading + codec.schema + ["$defs": ["node": Codec.nodeSchema]]).text()
  }

  /// Reads a scene file's contents, of any version. The files that it names need not be there.
  /// - Parameters:
  ///   - data: The file's bytes.
  ///   - file: Its name in messages.
  ///   - folder: Where its relative paths start.
  package init(parsing data: [UInt8], file: String, folder: String = ".") throws(ReliefError) {
    guard data.count <= Limits.sceneBytes else { throw .oversizedScene(file) }
    let root = JSONValue(source: try JSONScanner(data, file: file))
    // The version comes first, because a newer file's keys would otherwise be reported as misspelt.
    let migrations = try Migration.all(for: root)
    var count = 0
    try root.member("content")?.checkNodeLimits(level: 1, count: &count)
    self = try Self.codec.read(migrations.reduce(root) { $1.prepare($0) })
    comments = root.comments { $0 == ["content"] }
    let folder = Files.resolved(folder) ?? folder
    replaceFiles { Files.absolute($0, from: folder) }
    replaceExportedFiles { Files.absolute($0, from: folder) }
    content.identify()
    for migration in migrations { migration.finish(&self) }
  }

  /// The text of a scene file, without the keys that are at their defaults.
  /// - Parameter folder: Where it will be saved. Files in or under that folder get relative paths, so that the folder
  ///   can be moved as a whole, and all others keep their absolute ones.
  package func json(savedIn folder: String? = nil) -> String {
    var saved = self
    saved.content.identify()
    if let prefix = folder.flatMap(Files.resolved).map({ ($0 + "/").utf8 }) {
      func relative(_ path: String) -> String {
        let rest = path.utf8.dropFirst(prefix.count)
        let isInside = path.utf8.starts(with: prefix) && !rest.isEmpty && rest.first != .ascii("/")
        return isInside ? String(decoding: rest, as: UTF8.self) : path
      }
      saved.replaceFiles(relative)
      saved.replaceExportedFiles(relative)
    }
    let file = Self.codec.write(saved).with(comments)
    // Indenting deep nodes can make a file many times as large, and take it past the limit.
    let indented = file.text()
    return indented.utf8.count > Limits.sceneBytes / 8 ? file.text(indentedBy: "") : indented
  }

  private mutating func replaceExportedFiles(_ change: (String) -> String) {
    for index in exports.indices { exports[index].file = exports[index].file.map(change) }
  }
}

extension ReliefError {
  static func oversizedScene(_ file: String) -> ReliefError {
    ReliefError(
      file: file, "larger than the limit of \(Limits.sceneBytes >> 20) MB for a scene file", fix: "Simplify the scene.")
  }
}

extension JSONValue {
  fileprivate func checkNodeLimits(level: Int, count: inout Int) throws(ReliefError) {
    guard level <= Limits.nesting else { throw error(Limits.tooDeep.cause, fix: Limits.tooDeep.fix) }
    count += 1
    guard count <= Limits.nodes else {
      throw error("more than the limit of \(Limits.nodes.grouped) nodes", fix: "Simplify the scene.")
    }
    guard let children = try? member("children")?.items() else { return }
    for child in children { try child.checkNodeLimits(level: level + 1, count: &count) }
  }
}
