import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWriters

/// What a platform wants of an icon.
enum IconStyle {
  /// Any outline, on nothing.
  case free
  /// An opaque square, whose corners the platform rounds.
  case square
  /// An opaque square, of which only a circle is sure to show.
  case maskable
  /// A rounded tile with a margin and a shadow.
  case mac
  /// The layers of Android's adaptive icon.
  case foreground, background, monochrome
}

/// Draws a scene as an icon, anew for each style and size.
final class IconArtist {
  /// Up to this side, walls and shadows are under a pixel wide, and only muddy the logo.
  private static let flatSide: Int = 32
  private static let darkPage: RGBA = RGBA(SIMD3(0x22, 0x26, 0x2E) / 255)

  /// The logo and its tile, as shares of the icon's side.
  private struct Plan {
    var logo: Double
    var tile: Double?
    var isOpaque: Bool = false
    /// Whether the logo is seen on the ground, even if that is in another layer.
    var hasGround: Bool = true
  }

  /// One way to draw the scene, with what is known of it.
  private struct Subject {
    let footprint: Footprint
    /// Its own colour, if it is a tile.
    let tile: RGBA?
    let marks: (square: Double, circle: Double)
  }

  private let deep: Subject
  private let flat: Subject
  private let page: RGBA
  /// Tabs and task bars come in light and dark, and a logo must show on both.
  private let needsTile: Bool
  private let job: Export.Job
  private var drawn: [IconStyle: [Int: Picture]] = [:]
  private var count: Double = 0

  init(_ document: SceneDocument, job: Export.Job) throws(ReliefError) {
    let (deep, flat) = (try Footprint(of: document), try Footprint(of: document.flattened))
    let (own, flatTile, deepTile) = (document.background.color.rgba, flat.tileColor, deep.tileColor)
    page = own.alpha == 1 ? own : deep.hiddenShare(on: .white) > 0.6 ? Self.darkPage : .white
    needsTile = [.white, Self.darkPage].contains { flat.hiddenShare(on: $0) > 0.6 }
    self.flat = Subject(footprint: flat, tile: flatTile, marks: flat.marks)
    // A tile's highlights are no marks.
    self.deep = Subject(footprint: deep, tile: deepTile, marks: flatTile == nil ? deep.marks : self.flat.marks)
    self.job = job
  }

  func picture(_ style: IconStyle, _ side: Int) throws(ReliefError) -> Picture {
    if let picture = drawn[style]?[side] { return picture }
    let subject = side <= Self.flatSide || style == .monochrome ? flat : deep
    let ground = subject.tile ?? page
    // Layout rounds to whole pixels, which would bend a small logo, so that is sampled more finely.
    let halvings = side < 96 ? 3 : side < 256 ? 1 : 0
    let list = try list(of: subject, on: ground, plan(style, side, for: subject), side: side << halvings)
    var picture = (0..<halvings).reduce(job.renderer.picture(of: list)) { picture, _ in picture.halved }
    if style == .monochrome { picture = picture.stencilled(against: ground) }
    // A set has many more pictures than one file has, so this only closes in on the end.
    count += 1
    try job.advance(to: count / (count + 8))
    drawn[style, default: [:]][side] = picture
    return picture
  }

  private func plan(_ style: IconStyle, _ side: Int, for subject: Subject) -> Plan {
    let (isSmall, tile) = (side <= Self.flatSide, subject.tile)
    /// A logo is kept within a box and a circle. One that is a tile covers what shows, and only its marks are kept in.
    func logo(box: Double, circle: Double, shown: Double = 1) -> Double {
      min(tile == nil ? box : 1.12 * shown, circle / subject.marks.circle)
    }
    let onTile =
      tile == nil ? logo(box: isSmall ? 0.8 : 0.7, circle: isSmall ? 1 : 0.86) : min(1.12, 0.86 / subject.marks.square)
    switch style {
    case .free:
      if needsTile && tile == nil { return Plan(logo: onTile * (isSmall ? 1 : 0.94), tile: isSmall ? 1 : 0.94) }
      return Plan(logo: isSmall ? 1 : subject.footprint.shareOfHalo.clamped(to: 0.84...0.94), hasGround: false)
    case .square: return Plan(logo: onTile, isOpaque: true)
    case .maskable: return Plan(logo: logo(box: 0.64, circle: 0.78), isOpaque: true)
    case .mac: return Plan(logo: onTile * (isSmall ? 7 / 8 : 824 / 1024), tile: isSmall ? 7 / 8 : 824 / 1024)
    case .foreground, .monochrome: return Plan(logo: logo(box: 50 / 108, circle: 60 / 108, shown: 72 / 108))
    case .background: return Plan(logo: 0, isOpaque: true)
    }
  }

  private func list(of subject: Subject, on ground: RGBA, _ plan: Plan, side pixels: Int) throws(ReliefError)
    -> DisplayList
  {
    let side = Double(pixels)
    var list = DisplayList(size: PixelSize(width: pixels, height: pixels), background: plan.isOpaque ? ground : .clear)
    let logo = subject.footprint
    guard plan.logo > 0, let canvas = logo.scene.size?.diagonal else { return list }
    let size = PixelSize(covering: canvas * plan.logo * side / logo.length)
    let centre = size.diagonal / 2 + (logo.box.center - canvas / 2) * (size.diagonal / canvas).min()
    let corner = (side / 2 - centre).rounded(.toNearestOrEven)
    let scene = logo.scene.page(on: plan.hasGround ? SceneColor(ground) : SceneColor(.clear))
    list.items = try scene.compose(pose: logo.scene.pose ?? .rest, pixels: size, corner: corner).list.items

    func tile(_ share: Double, effects: [Effect] = []) -> DisplayList.Item {
      let margin = (side * (1 - share) / 2).rounded()
      let width = side - 2 * margin
      let shape = Silhouette.roundedRectangle(Size(width: width, height: width), radii: .one * 0.225 * width)
      let place = Projection.identity.after(Matrix(translation: .one * margin))
      return .layer(Layer(shape, paint: .color(ground), effects: effects, projection: place))
    }
    func clip(to share: Double) {
      list.items =
        [.beginGroup, tile(share)] + list.items + [.beginMask, tile(share), .endMask, .endGroup(opacity: 1)]
    }
    // The logo's own tile loses its rim, and so runs on into the ground.
    if subject.tile != nil && plan.hasGround { clip(to: max(0.89, subject.marks.square + 0.03) * plan.logo) }
    guard let share = plan.tile else { return list }
    clip(to: share)
    let shadow = Shadow(color: RGBA.black.faded(by: 0.3), radius: side / 100, offset: Point(0, side / 100))
    list.items.insert(tile(share, effects: [.dropShadow(shadow)]), at: 0)
    return list
  }
}

extension SceneDocument {
  /// Straight on, with no depth and no shadows.
  var flattened: SceneDocument {
    var flat = self
    flat.pose = nil
    flat.content.changeAll { ($0.look, $0.depth, $0.shadows, $0.rotations) = (nil, nil, nil, []) }
    return flat
  }
}

extension SceneColor {
  fileprivate init(_ color: RGBA) {
    let levels = SIMD3<UInt32>(color.rgb * 255, rounding: .toNearestOrEven)
    self.init(base: .hex(levels.x << 24 | levels.y << 16 | levels.z << 8 | 255))
  }
}
