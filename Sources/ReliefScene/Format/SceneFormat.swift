import ReliefGraphics
import ReliefSystem

extension SceneDocument {
  private static let version: Double = 1

  private static let codec: Codec<SceneDocument> = .object(
    "a scene", defaults: SceneDocument(content: SceneNode(.spacer)),
    [
      Key(name: "version", schema: ["const": .number(version)], write: { _, _ in .number(version) }),
      Key(
        "size", \.size,
        Codec.positive.tuple("width", "height").map({ Size(width: $0[0], height: $0[1]) }) { [$0.width, $0.height] },
        about: "Width and height in points. With a size the scene is scaled to fit; without one it reflows."),
      Key("background", \.background, .color),
      Key("content", \.content, .node, .required),
      Key(name: "$schema", schema: Codec.string.schema, read: { json, _ throws(ReliefError) in _ = try json.string() }),
    ])

  /// The text of Assets/scene.schema.json.
  package static var schema: String {
    let heading: JSONOutput = [
      "$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Relief scene",
      "description": "The usual spelling of a scene. Relief also forgives capitals, comments and trailing commas.",
    ]
    return (heading + codec.schema + ["$defs": ["node": Codec.nodeSchema]]).text
  }

  /// Reads a scene file's contents, without opening the files that it names.
  /// - Parameters:
  ///   - data: The file's bytes.
  ///   - file: Its name in messages.
  ///   - folder: Where its relative paths start.
  package init(parsing data: [UInt8], file: String, folder: String = ".") throws(ReliefError) {
    guard data.count <= Limits.sceneBytes else { throw .oversizedScene(file) }
    let root = JSONValue(source: try JSONScanner(data, file: file))
    // The version comes first, because a newer file's keys would otherwise be reported as misspelt.
    try root.member("version")?.checkVersion(newest: Self.version)
    var count = 0
    try root.member("content")?.checkNodeLimits(level: 1, count: &count)
    self = try Self.codec.read(root)
    let folder = Files.resolved(folder) ?? folder
    content.replaceFiles { Files.absolute($0, from: folder) }
  }

  /// The text of a scene file, without the keys that are at their defaults.
  /// - Parameter folder: Where it will be saved. Files in or under that folder get relative paths, so that the folder
  ///   can be moved as a whole, and all others keep their absolute ones.
  package func json(savedIn folder: String? = nil) -> String {
    var saved = self
    if let prefix = folder.flatMap(Files.resolved).map({ ($0 + "/").utf8 }) {
      saved.content.replaceFiles { path in
        let rest = path.utf8.dropFirst(prefix.count)
        let isInside = path.utf8.starts(with: prefix) && !rest.isEmpty && rest.first != .ascii("/")
        return isInside ? String(decoding: rest, as: UTF8.self) : path
      }
    }
    return Self.codec.write(saved).text
  }
}

extension ReliefError {
  package static func oversizedScene(_ file: String) -> ReliefError {
    ReliefError(
      file: file, "larger than the limit of \(Limits.sceneBytes >> 20) MB for a scene file", fix: "Simplify the scene.")
  }
}

extension JSONValue {
  fileprivate func checkVersion(newest: Double) throws(ReliefError) {
    let version = try number()
    guard version <= newest else {
      throw error(
        "this scene is of version \(version.literal), which is newer than this Relief reads", fix: "Update Relief.")
    }
    guard version == newest else {
      throw error("there is no version \(version.literal)", fix: "Write \(newest.literal).")
    }
  }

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
