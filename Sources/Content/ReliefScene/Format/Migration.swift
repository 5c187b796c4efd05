import ReliefGraphics
import ReliefImage
import ReliefMotion
import ReliefSystem
import ReliefUI

/// Brings a scene file from one version to the next, as it is read. Nothing else knows of versions.
struct Migration: Sendable {
  /// Hides the keys that the next version does not have.
  var prepare: @Sendable (JSONValue) -> JSONValue = { $0 }
  /// Says what the older version left unsaid.
  var finish: @Sendable (inout SceneDocument) -> Void = { _ in }

  /// Version 2 only added keys.
  private static let fromVersion1: Migration = Migration()

  private static let fromVersion2: Migration = Migration(
    prepare: { root in
      var source = root.source
      source.ignoredKeys = Set(root.tokens(ofKey: "large") + root.tokensOfIdleKeys)
      return JSONValue(source: source)
    },
    finish: { document in
      document.content.changeAll { node in
        if case .image(let path, .auto) = node.kind { node.kind = .image(path: path, mask: formerMask(of: path)) }
      }
      document.content.nameLooks(inTurningGroup: false)
      if document.drawsKeylines { document.content.keyline = document.content.keyline ?? false }
    })

  /// Until version 3, `auto` cut away a backdrop of any colour, but left an SVG that was nothing else.
  private static func formerMask(of path: String) -> ImageMask {
    guard let mask = try? Artwork.load(path, mask: .auto).cuttingMask else { return .auto }
    return (try? Artwork.load(path, mask: mask)) == nil ? .alpha : mask
  }

  /// Those that a file needs, in order. One that names no version is of the first.
  static func all(for root: JSONValue) throws(ReliefError) -> [Migration] {
    let all = [fromVersion1, fromVersion2]
    guard let json = try root.member("version") else { return all }
    let version = try json.number()
    guard version <= Double(SceneDocument.version) else {
      throw json.error(
        "this scene is of version \(version.literal), which is newer than this Relief reads", fix: "Update Relief.")
    }
    guard let whole = Int(exactly: version), whole >= 1 else {
      throw json.error("there is no version \(version.literal)", fix: "Write \(SceneDocument.version).")
    }
    return Array(all[(whole - 1)...])
  }
}

extension JSONValue {
  fileprivate func tokens(ofKey key: String) -> [Int] {
    parts.filter { $0.step == key }.map { $0.value.index - 1 }
  }

  /// The keys of nodes that version 2 took, though they had no effect.
  fileprivate var tokensOfIdleKeys: [Int] {
    let type = try? member("type")?.string().lowercased()
    let idle = type == "ellipse" ? tokens(ofKey: "cornerradius") : type == "zstack" ? tokens(ofKey: "spacing") : []
    let inner = kind == .list ? parts : parts.filter { $0.step == "content" || $0.step == "children" }
    return idle + inner.flatMap(\.value.tokensOfIdleKeys)
  }
}

extension SceneNode {
  fileprivate mutating func nameLooks(inTurningGroup: Bool) {
    let turns = inTurningGroup || !rotations.isEmpty
    if look == nil, let likeliest = likeliestLook(turning: turns) { (look, isTuned) = (likeliest, true) }
    for index in children.indices { children[index].nameLooks(inTurningGroup: turns) }
  }

  /// Which of version 2's looks it was given, as far as that shows through its tuning.
  private func likeliestLook(turning turns: Bool) -> Look? {
    if let depth, depth.height != 0 {
      let isV = depth.profile == .flat && depth.bevel >= -depth.height / 2
      let cut = isV ? "chisel" : shadows?.isEmpty == false ? "letterpress" : "carved"
      return Look(rawValue: depth.height < 0 ? cut : depth.material == .metal ? "gold" : "raised")
    }
    guard let kinds = shadows?.map(\.kind), kinds.contains(.inner) else { return nil }
    return Look(rawValue: kinds.contains(.drop) ? "emboss" : turns ? "peek" : "inner")
  }
}

extension SceneDocument {
  fileprivate var drawsKeylines: Bool {
    guard content.contains(where: { $0.own.type == .image }) else { return false }
    let counts = [page, Page(size: size) { view }].map {
      try? $0.compose(pose: .rest, pixels: PixelSize(covering: Page.defaultSize.diagonal)).list.layers.count
    }
    return counts[0] != counts[1]
  }
}
