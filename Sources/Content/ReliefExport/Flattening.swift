import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefUI

extension SceneDocument {
  /// Whether its object runs on in place of the page, as stone does.
  var fillsPage: Bool { content(on: background).object?.fillsPage == true }

  var isGlass: Bool { content.object?.pieces.contains { $0.finish.clarity > 0 } == true }

  /// The piece that its object is made on, if that follows the artwork's shape.
  var backing: Piece? { content.object?.pieces.first.flatMap { $0.outline == .backing ? $0 : nil } }

  /// Its bare artwork, straight on.
  var flattened: SceneDocument {
    var flat = self
    (flat.pose, flat.wallpaper) = (nil, nil)
    for path in content.paths(where: { $0.object != nil }) {
      // What was a tint in a cut, or no ink at all, must now show by itself.
      flat.content[path].changeAll { node in
        guard case .color(let color) = node.fill, color.color.rgba.alpha < 1 else { return }
        node.fill = color.color.rgba.alpha == 0 ? .original : .color(SceneColor(opaque: color.color.rgba))
      }
    }
    // In one colour, only its depth told the parts of a logo apart.
    for path in content.paths(where: \.hasSeveralColors) where style(at: path).look?.hasDepth == true {
      if largestParts(2, of: path).count > 1 { flat.content[path].fill = .original }
    }
    flat.content.changeAll { ($0.look, $0.object, $0.depth, $0.shadows, $0.rotations) = (nil, nil, nil, nil, []) }
    return flat
  }

  /// The same on a flat backing, if its object has one. That gives a pin its rim, and fills its holes.
  var flattenedOnBacking: SceneDocument? {
    guard var object = content.object, let backing else { return nil }
    object.pieces = [
      Piece(.backing, grow: min(backing.grow, 0.05), seam: backing.seam, fill: backing.fill), Piece(.artwork),
    ]
    var flat = flattened
    flat.content.object = object
    return flat
  }
}

extension SceneNode {
  fileprivate var hasSeveralColors: Bool {
    guard case .image(let path, let mask) = kind, let artwork = try? Artwork.load(path, mask: mask) else {
      return false
    }
    return artwork.palette.soleColor == nil
  }
}

extension SceneColor {
  init(opaque color: RGBA) {
    self.init(nearest: Color(RGBA(color.rgb)))
  }
}
