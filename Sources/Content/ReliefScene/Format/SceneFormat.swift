import ReliefGraphics
import ReliefMotion
import ReliefSystem

extension SceneDocument {
  /// A scene that uses no other keys is saved as version 1, so that older programs still open it.
  private static let keysOfVersion1: Set<String> = [
    "size", "background", "content", "type", "text", "name", "path", "mask", "cornerRadius", "children", "spacing",
    "alignment", "direction", "dividers", "font", "family", "weight", "fill", "colors", "start", "end", "shadows",
    "color", "radius", "x", "y", "width", "height", "padding", "top", "leading", "bottom", "trailing", "horizontal",
    "vertical", "opacity", "offset", "rotations", "degrees", "axis", "anchor", "anchorZ", "perspective", "base", "roll",
    "pitch",
  ]

  /// Saving spells out paths and numbers, and so can take a scene past the limit. Such a file starts like this, and
  /// has a higher one.
  private static let startOfLargeFile: String = #"{"version":2,"large":true,"#
  static let largeFileBytes: Int = 8 * Limits.sceneBytes

  private static let codec: Codec<SceneDocument> = .object(
    "a scene", defaults: SceneDocument(content: SceneNode(.spacer)),
    [
      Key(name: "version", schema: ["enum": [1, 2]]),
      Key(name: "large", schema: Codec.flag.schema, read: { json, _ throws(ReliefError) in _ = try json.flag() }),
      Key(
        "size", \.size,
        Codec.positive.tuple("width", "height").map({ Size(width: $0[0], height: $0[1]) }) { [$0.width, $0.height] },
        about: "Width and height in points. With a size the scene is scaled to fit; without one it reflows."),
      Key("background", \.background, .color),
      Key(
        "pose", \.pose,
        Codec.number.tuple("roll", "pitch").map({ Pose(roll: $0[0], pitch: $0[1]) }) { [$0.roll, $0.pitch] },
        about: "Roll and pitch in radians: where the window starts locked, and what is drawn by default."),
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
    let limit = data.starts(with: Self.startOfLargeFile.utf8) ? Self.largeFileBytes : Limits.sceneBytes
    guard data.count <= limit else { throw .oversizedScene(file) }
    let root = JSONValue(source: try JSONScanner(data, file: file))
    // The version comes first, because a newer file's keys would otherwise be reported as misspelt.
    try root.member("version")?.checkVersion()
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
    let keys = Self.codec.write(saved)
    let file = ["version": keys.hasKey { !Self.keysOfVersion1.contains($0) } ? 2 : 1] + keys
    // Indenting deep nodes can make a file many times as large, and take it past the limit.
    let indented = file.text
    guard indented.utf8.count > Limits.sceneBytes / 4 else { return indented }
    let compact = file.compactText + "\n"
    guard compact.utf8.count > Limits.sceneBytes else { return compact }
    return Self.startOfLargeFile + keys.compactText.dropFirst() + "\n"
  }
}

extension ReliefError {
  package static func oversizedScene(_ file: String) -> ReliefError {
    ReliefError(
      file: file, "larger than the limit of \(Limits.sceneBytes >> 20) MB for a scene file", fix: "Simplify the scene.")
  }
}

extension JSONValue {
  fileprivate func checkVersion() throws(ReliefError) {
    let version = try number()
    guard version <= 2 else {
      throw error(
        "this scene is of version \(version.literal), which is newer than this Relief reads", fix: "Update Relief.")
    }
    guard version == 1 || version == 2 else {
      throw error("there is no version \(version.literal)", fix: "Write 1 or 2.")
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
