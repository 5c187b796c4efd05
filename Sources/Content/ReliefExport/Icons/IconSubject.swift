import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// A scene, with what an icon has to know of it.
struct IconSubject {
  private static let pages: [SceneColor] = [.white, SceneColor(rgb: 0x22262E)]

  let footprint: Footprint
  /// Whether the logo is itself a square tile.
  let isTile: Bool
  /// Whether it is no plain tile, but has a tile's outline, and so would look boxed in on another.
  let fillsTile: Bool
  /// Whether it cannot do without a tile, even where a platform can.
  let needsTile: Bool
  /// The colour of its own tile, or of one that it is given.
  private let groundColor: SceneColor
  let ground: Ground
  /// What a pin that fills its tile lies on, so that its rim runs on into a platform's squarer corners.
  let corners: Ground?
  /// What counts as no ink when it is drawn in one colour.
  let blank: RGBA
  let marks: Marks
  private let scene: SceneDocument

  /// - Parameters:
  ///   - document: The scene.
  ///   - flat: The same without its depth, unless it is that.
  ///   - card: What it was on, if that has been taken away.
  init(_ document: SceneDocument, flat: IconSubject?, card: SceneColor? = nil) throws(ReliefError) {
    let footprint = try Footprint(of: document)
    func vanishes(on page: SceneColor) -> Bool { footprint.hiddenShare(on: page.color.rgba) > 0.6 }
    let hasScenery = document.fillsPage || document.wallpaper != nil
    // A pin's rim sets it off from any page, and keeps a square one from running on as a tile.
    let isBacked = document.backing != nil
    let tile = hasScenery || isBacked ? nil : footprint.tileColor
    let own = document.background.color.rgba.alpha == 1 ? [document.background] : []
    // Depth sets a logo off from any page, but a flat one needs contrast.
    let page =
      (flat == nil ? nil : own.first) ?? ((card.map { [$0] } ?? own) + Self.pages).first { !vanishes(on: $0) } ?? .white
    scene = document
    self.footprint = footprint
    isTile = tile != nil
    // A platform's round corners would cut through the rim of sharp ones.
    let isSquare = footprint.isSquare && !(isBacked && footprint.fullness > 0.97)
    // Glass lets the page through, so only its flat twin has an outline to go by.
    fillsTile = tile == nil && (isSquare || document.isGlass && flat?.fillsTile == true)
    groundColor = tile.map(SceneColor.init(opaque:)) ?? page
    ground = tile == nil ? Ground(page.color.rgba) : footprint.ground(of: groundColor.color.rgba)
    corners = isBacked && fillsTile ? document.content.plateColor.map { Ground($0.color.rgba) } : nil
    blank = tile ?? (vanishes(on: .white) || footprint.isMarkedInBlack ? .black : .white)
    // Tabs and task bars come in light and dark, and a logo must show on both.
    needsTile = hasScenery || tile == nil && !isBacked && (page == card || Self.pages.contains(where: vanishes))
    // A tile's highlights are no marks.
    marks =
      if let flat, flat.isTile, tile != nil { flat.marks } else { footprint.marks(on: tile == nil ? nil : ground) }
  }

  /// The scene with its logo in the middle of a square, and as long as a share of the side.
  func items(filling share: Double, of pixels: PixelSize, isOnGround: Bool) throws(ReliefError) -> [DisplayList.Item] {
    let canvas = scene.canvasSize
    let side = footprint.length / share
    let zoom = Double(pixels.width) / side
    let shift = ((canvas.diagonal / 2 - footprint.box.center) * zoom).rounded(.toNearestOrEven) / zoom
    var page = scene.page(
      on: isOnGround ? groundColor : SceneColor(.clear),
      through: { AnyView($0.frame(width: canvas.width, height: canvas.height).offset(x: shift.x, y: shift.y)) })
    page.size = Size(width: side, height: side)
    return try page.compose(pose: scene.pose ?? .rest, pixels: pixels).list.items
  }
}
