import ReliefGraphics
import ReliefScene

/// The part of the selected artwork that was clicked. Points are shares of the layer's frame.
struct PickedPart {
  let layer: NodeID
  let artwork: SceneNode.Kind
  /// What its edit is named by.
  let point: Point
  let outline: Path
  let color: RGBA
}

extension StudioState {
  /// It lapses with its artwork, and in a look that has no parts.
  var part: PickedPart? {
    guard let pickedPart, pickedPart.layer == editor.selection, pickedPart.artwork == editor.node.kind,
      tab == .look, editor.hasParts
    else { return nil }
    return pickedPart
  }

  /// A second click on a part lets go of it.
  mutating func pickPart(at point: Point) {
    let before = part?.outline
    pickedPart = nil
    guard editor.hasParts, let found = editor.document.part(at: point, of: editor.path), found.outline != before
    else { return }
    let name = found.edit.map { editor.node.parts[$0].point } ?? (1e4 * point).rounded(.toNearestOrEven) / 1e4
    pickedPart = PickedPart(
      layer: editor.selection, artwork: editor.node.kind, point: name, outline: found.outline, color: found.color)
    showTab(.look)
  }
}

extension Editor {
  var hasParts: Bool { node.isImage && (objectPath != nil || style.depth?.height ?? 0 != 0) }

  mutating func set(_ part: ScenePartEdit) {
    let others = node.parts.filter { $0.point != part.point }.suffix(ScenePartEdit.mostOnNode - 1)
    node.parts = Array(others) + (part == ScenePartEdit(at: part.point) ? [] : [part])
  }
}
