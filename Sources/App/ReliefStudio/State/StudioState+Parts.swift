import ReliefGraphics
import ReliefScene

/// Lists the parts of a scene that is one piece of artwork.
typealias PartFinder = Surveyor<[ScenePart.Listed]>

/// The part of the selected artwork that was picked. Points are shares of the layer's frame.
struct PickedPart {
  let layer: NodeID
  let artwork: SceneNode.Kind
  /// What its edit is named by.
  let point: Point
  let found: ScenePart
}

extension StudioState {
  /// It lapses with its artwork, and in a look that has no parts.
  var part: PickedPart? {
    guard let pickedPart, pickedPart.layer == editor.selection, pickedPart.artwork == editor.node.kind,
      tab == .look, editor.hasParts
    else { return nil }
    return pickedPart
  }

  /// The selected artwork alone, while its parts are on show.
  var partedArtwork: SceneDocument? {
    isPanelOpen && tab == .look && editor.hasParts ? editor.document.isolating(editor.path) : nil
  }

  /// The largest, once they have been found.
  var parts: [ScenePart.Listed] { foundParts?.scene.content.kind == editor.node.kind ? foundParts?.value ?? [] : [] }

  mutating func pickPart(at point: Point?) {
    pickedPart = nil
    guard let point, editor.hasParts, let found = editor.document.part(at: point, of: editor.path) else { return }
    let name = found.edit.map { editor.node.parts[$0].point } ?? (1e4 * point).rounded(.toNearestOrEven) / 1e4
    pickedPart = PickedPart(layer: editor.selection, artwork: editor.node.kind, point: name, found: found)
    showTab(.look)
  }
}

extension ScenePart {
  /// With its edit, or else an empty one.
  typealias Listed = (found: ScenePart, edit: ScenePartEdit)

  /// As many as two lines of swatches have room for.
  static func list(in artwork: SceneDocument) -> [Listed] {
    artwork.largestParts(19, of: []).map { part in
      (part, part.edit.map { artwork.content.parts[$0] } ?? ScenePartEdit(at: part.innerPoint))
    }
  }

  /// The middle of its longest stretch across, half way down.
  private var innerPoint: Point {
    let loops = outline.polygons()
    let y: Double = Rect(around: Array(loops.joined())).center.y
    var crossings: [Double] = []
    for loop in loops {
      for (a, b) in zip(loop, loop.dropFirst() + loop.prefix(1)) where (a.y > y) != (b.y > y) {
        crossings.append(a.x + (b - a).x * (y - a.y) / (b - a).y)
      }
    }
    crossings.sort()
    func length(to end: Int) -> Double { crossings[end] - crossings[end - 1] }
    let end = stride(from: 1, to: crossings.count, by: 2).max { length(to: $0) < length(to: $1) }
    return Point(end.map { crossings[$0] - length(to: $0) / 2 } ?? 0, y)
  }
}

extension Editor {
  var hasParts: Bool { node.isImage && (objectPath != nil || style.depth?.height ?? 0 != 0) }

  mutating func set(_ part: ScenePartEdit) {
    let others = node.parts.filter { $0.point != part.point }.suffix(ScenePartEdit.mostOnNode - 1)
    node.parts = Array(others) + (part == ScenePartEdit(at: part.point) ? [] : [part])
  }
}
