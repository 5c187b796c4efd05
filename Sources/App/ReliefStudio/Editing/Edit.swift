import ReliefGraphics
import ReliefImage
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

/// Every change that can be made to a document. Those that name no layer are for the selected one.
indirect enum Edit {
  case look(Look)
  case variant(Look.Variant)
  case plate(SceneColor)
  case pieces([Piece])
  case part(ScenePartEdit)
  case fill(SceneFill)
  case depth(SceneDepth)
  case light(SceneLight)
  case shadows([SceneShadow])
  case rotations([SceneRotation])
  case opacity(Double)

  case text(String)
  /// Sets the parts that are not nil.
  case font(SceneFont)
  /// For the selection if it has any text, or else for the first text, or else for a new one.
  case fontFile(String)
  /// A text's alignment, artwork's mask or a plate's shape.
  case kind(SceneNode.Kind)

  case move(to: Point)
  case scale(by: Double, position: Point? = nil)
  /// Gives a plate any shape.
  case resize(to: Point, position: Point? = nil)

  case addText, addPlate, duplicate, delete
  case addArtwork(SceneNode, Look)
  case replaceArtwork(NodeID, with: SceneNode)
  /// Gives every layer that uses a file another one.
  case relink(String, to: String)
  /// Selects a layer, and moves it up the list.
  case raise(NodeID, by: Int)

  case preset(CanvasPreset)
  case canvas(Point)
  case margin(Double)
  case arrange(SceneLayout.Arrangement)
  case background(SceneColor)
  /// Takes the background away, or brings back the look's.
  case transparent(Bool)
  case wallpaper(String)
  case pose(Pose?)
  case export(SceneExport)
}

extension Editor {
  mutating func apply(_ edit: Edit) throws(ReliefError) {
    switch edit {
    case .look(let look): try choose(look)
    case .variant(let variant): if let objectPath { document.give(variant, to: objectPath) }
    case .plate(let color): changeObject { $0.plate = color }
    case .part(let part): set(part)
    case .pieces(let pieces): setPieces(pieces)
    case .fill(let fill): set(\.fill, to: fill)
    case .depth(let depth): tune(\.depth, to: depth)
    case .light(let light): tune(\.light, to: light)
    case .shadows(let shadows): tune(\.shadows, to: shadows)
    case .rotations(let rotations): document.content[turningPath].rotations = rotations
    case .opacity(let opacity): node.opacity.base = opacity

    case .text(let text): setText(text)
    case .font(let font): try setFont(font)
    case .fontFile(let file): try useFontFile(file)
    case .kind(let kind):
      if case .image(let file, let mask) = kind { _ = try Artwork.load(file, mask: mask) }
      node.kind = kind

    case .move(let position): move(to: position)
    case .scale(let factor, let position):
      scale(by: factor)
      move(to: position ?? node.position)
    case .resize(let size, let position):
      node.frame = size
      move(to: position ?? node.position)

    case .addText: try addText()
    case .addPlate: try addPlate()
    case .duplicate: try duplicate()
    case .delete: delete()
    case .addArtwork(let artwork, let look): try addArtwork(artwork, look: look)
    case .replaceArtwork(let id, let artwork): replaceArtwork(id, with: artwork)
    case .relink(let old, let new):
      document.replaceFiles { $0 == old ? new : $0 }
      _ = try composition()
    case .raise(let id, let steps): raise(id, by: steps)

    case .preset(let preset): try choose(preset)
    case .canvas(let size): setCanvas(size)
    case .margin(let margin):
      document.layout.margin = margin
      try choose(.fit)
    case .arrange(let arrangement): arrange(arrangement)
    case .background(let color): try choose(.color(color))
    case .transparent(let isClear): setTransparent(isClear)
    case .wallpaper(let path): try setWallpaper(path)
    case .pose(let pose): document.pose = pose
    case .export(let export): setExport(export)
    }
  }
}
