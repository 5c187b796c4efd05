import ReliefExport
import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefUI

/// Looks, and the objects that some of them make of all that is inside a node.
extension Editor {
  /// The object that the selection is, or is a part of.
  var objectPath: NodePath? {
    let path = path
    return (0...path.count).map { Array(path.prefix($0)) }.first { document.content[$0].object != nil }
  }

  /// Whether the layers are few words and logos, which an object should hold together.
  var isLockup: Bool {
    let content = document.content
    return content.isComposition && content.children.count <= 8
      && content.children.allSatisfy { $0.isDrawn && !$0.isPlate }
  }

  /// A look that is given to everything brings its page, unless the user has chosen one.
  mutating func choose(_ look: Look) throws(ReliefError) {
    guard look != style.look else { return }
    let target = look.isObject && isLockup ? [] : objectPath ?? path
    let changesSize = look.isObject || objectPath != nil
    let keepsPage = document.hasChosenPage
    try document.give(look, to: target, turning: turningPath.count < target.count ? turningPath : target)
    guard target.isEmpty else { return }
    if !keepsPage { document.takePage(of: look) }
    if changesSize { fitObject() }
  }

  /// A card or a coin is larger than what is on it, so it is the whole that an exact canvas must hold.
  mutating func fitObject() {
    if document.layout.canvas == .exact && document.size != nil { fitContent(into: canvas, enlarges: true) }
  }

  mutating func changeObject(_ change: (inout SceneNode) -> Void) {
    if let objectPath { change(&document.content[objectPath]) }
  }

  /// A list of pieces has no plate colour of its own, so the node takes that over.
  mutating func setPieces(_ pieces: [Piece]) {
    changeObject { node in
      node.plate = node.plate ?? node.object?.plate.map(SceneColor.init(nearest:))
      node.object = Object(pieces)
    }
  }

  /// The one that choosing again would not change.
  var variant: Look.Variant? {
    guard let objectPath else { return nil }
    return style.look?.variants.first {
      var given = document
      given.give($0, to: objectPath)
      return given == document
    }
  }

  mutating func setTransparent(_ isClear: Bool) {
    isClearForSite = false
    document.takePage(of: style.look ?? .standard)
    if isClear { (document.background, document.wallpaper) = (SceneColor(.clear), nil) }
  }

  /// A site has a page of its own, so an object's plain one goes. It comes back if no site was exported after all.
  mutating func setExport(_ export: SceneExport) {
    let wasWeb = exchange(&document.export, with: export).chosenFormat.kind == .web
    guard wasWeb != (export.chosenFormat.kind == .web),
      !document.exports.contains(where: { $0.chosenFormat.kind == .web })
    else { return }
    if wasWeb {
      if isClearForSite && document.background == SceneColor(.clear) && document.wallpaper == nil {
        setTransparent(false)
      }
    } else if !document.hasChosenPage && document.wallpaper == nil && document.content.object?.fillsPage == false {
      setTransparent(true)
      isClearForSite = true
    }
  }

  mutating func choose(_ background: Background) throws(ReliefError) {
    let before = document.content(on: document.background)
    try document.choose(background)
    if before != document.content(on: document.background) { fitObject() }
  }

  /// The canvas takes the picture's shape, unless one was chosen for it.
  mutating func setWallpaper(_ path: String) throws(ReliefError) {
    try choose(.picture(path))
    document.export.format = document.export.format ?? Purpose.photographic
    let shape = try Artwork.load(path, mask: .alpha).size.diagonal
    guard preset == .fit || canvas == CanvasPreset.firstSize else { return }
    setCanvas(pointwiseMax((shape * min(1920 / shape.max(), 1)).rounded(.toNearestOrEven), .one), enlarges: true)
  }
}
