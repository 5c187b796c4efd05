import ReliefGraphics
import ReliefImage
import ReliefSystem

extension SceneDocument {
  static let version: Int = 1

  /// Reads a scene file's contents, without opening the files that it names.
  /// - Parameters:
  ///   - data: The file's bytes.
  ///   - file: Its name in messages.
  ///   - folder: Where its relative paths start.
  package init(parsing data: [UInt8], file: String, folder: String = ".") throws(ReliefError) {
    guard data.count <= Limits.sceneBytes else { throw .oversizedScene(file) }
    let root = try JSONValue(parsing: data, file: file)
    // The version comes first, because a newer file's keys would otherwise be reported as misspelt.
    try root.member("version")?.checkVersion()
    let object = try JSONObject(root, "a scene", keys: ["version", "size", "background", "content", "$schema"])
    _ = try object["$schema"]?.string()
    var decoder = NodeDecoder(folder: Files.resolved(folder) ?? folder)
    self.init(
      size: try object["size"]?.size(), background: try object["background"]?.color() ?? .white,
      content: try decoder.node(try object.required("content"), level: 1))
  }
}

extension ReliefError {
  package static func oversizedScene(_ file: String) -> ReliefError {
    ReliefError(
      file: file, "larger than the limit of \(Limits.sceneBytes >> 20) MB for a scene file", fix: "Simplify the scene.")
  }
}

private struct NodeDecoder {
  private enum NodeType: String, CaseIterable {
    case text, symbol, image, rectangle, ellipse, vstack, hstack, zstack, spacer, divider, section

    var ownKeys: [String] {
      switch self {
      case .text: ["text", "alignment"]
      case .symbol: ["name"]
      case .image: ["path", "mask"]
      case .rectangle, .ellipse: ["cornerRadius"]
      case .vstack, .hstack, .zstack: ["children", "spacing", "alignment"]
      case .spacer: []
      case .divider: ["direction"]
      case .section: ["children", "dividers", "spacing", "alignment"]
      }
    }
  }

  private static let commonKeys: [String] = [
    "type", "fill", "shadows", "font", "width", "height", "padding", "opacity", "offset", "rotations",
  ]

  private let folder: String
  private var count: Int = 0

  init(folder: String) {
    self.folder = folder
  }

  mutating func node(_ value: JSONValue, level: Int) throws(ReliefError) -> SceneNode {
    guard level <= Limits.nesting else { throw value.error(Limits.tooDeep.cause, fix: Limits.tooDeep.fix) }
    count += 1
    guard count <= Limits.nodes else {
      throw value.error("more than the limit of \(Limits.nodes.grouped) nodes", fix: "Simplify the scene.")
    }
    let type = try type(of: value)
    let object = try JSONObject(value, "a node of type \"\(type)\"", keys: type.ownKeys + Self.commonKeys)
    var node = SceneNode(try kind(type, object))
    try readModifiers(of: &node, from: object)
    if let children = object["children"] {
      for child in try children.items() { node.children.append(try self.node(child, level: level + 1)) }
    }
    return node
  }

  private func type(of value: JSONValue) throws(ReliefError) -> NodeType {
    // Where there is no "type", checking against every key finds a misspelt one.
    var allKeys: [String] { Self.commonKeys + Set(NodeType.allCases.flatMap(\.ownKeys)).sorted() }
    guard let name = try value.member("type") else {
      _ = try JSONObject(value, "a node", keys: allKeys)
      throw value.error(
        "the key \"type\" is missing", fix: Spelling.advice(for: "", in: NodeType.allCases.map(\.rawValue)))
    }
    return try name.choice("node type", of: NodeType.allCases)
  }

  private func kind(_ type: NodeType, _ object: JSONObject) throws(ReliefError) -> SceneNode.Kind {
    func alignment(_ choices: [SceneAlignment]) throws(ReliefError) -> SceneAlignment? {
      try object["alignment"]?.choice("\(type) alignment", of: choices)
    }
    func stack(_ choices: [SceneAlignment]) throws(ReliefError) -> SceneStack {
      SceneStack(alignment: try alignment(choices) ?? .center, spacing: try object["spacing"]?.finite())
    }
    let cornerRadius = try object["cornerRadius"]?.length() ?? 0
    switch type {
    case .text:
      return .text(
        try object.required("text").string(), alignment: try alignment(SceneAlignment.horizontal) ?? .leading)
    case .symbol: return .symbol(try object.required("name").name().lowercased())
    case .image:
      let path = Files.absolute(try object.required("path").name(), from: folder)
      return .image(path: path, mask: try object["mask"]?.choice("mask", of: ImageMask.allCases) ?? .auto)
    case .rectangle: return .rectangle(cornerRadius: cornerRadius)
    case .ellipse: return .ellipse
    case .vstack: return .vstack(try stack(SceneAlignment.horizontal))
    case .hstack: return .hstack(try stack(SceneAlignment.vertical))
    case .zstack: return .zstack(try stack(SceneAlignment.allCases).alignment)
    case .spacer: return .spacer
    case .divider:
      return .divider(try object["direction"]?.choice("direction", of: SceneDirection.allCases) ?? .downward)
    case .section:
      let dividers = try object["dividers"]?.choice("place for dividers", of: SceneDividers.allCases)
      return .section(dividers ?? .all, try stack(SceneAlignment.horizontal))
    }
  }

  private func readModifiers(of node: inout SceneNode, from object: JSONObject) throws(ReliefError) {
    node.fill = try object["fill"]?.fill()
    node.shadows = try object["shadows"]?.list(of: "shadows on a node", limit: Limits.shadowsPerNode, SceneShadow.init)
    node.font = try object["font"]?.font(folder: folder) ?? SceneFont()
    node.width = try object["width"]?.side()
    node.height = try object["height"]?.side()
    node.padding = try object["padding"]?.padding() ?? ScenePadding()
    node.opacity = try object["opacity"]?.opacity() ?? 1
    node.offset = try object["offset"]?.tiltPoint() ?? .zero
    node.rotations =
      try object["rotations"]?.list(of: "rotations on a node", limit: Limits.rotationsPerNode, SceneRotation.init) ?? []
  }
}

extension JSONValue {
  fileprivate func checkVersion() throws(ReliefError) {
    let (version, known) = (try number(), Double(SceneDocument.version))
    guard version <= known else {
      throw error(
        "this scene is of version \(version.literal), which is newer than this Relief reads", fix: "Update Relief.")
    }
    guard version == known else {
      throw error("there is no version \(version.literal)", fix: "Write \(known.literal).")
    }
  }
}
