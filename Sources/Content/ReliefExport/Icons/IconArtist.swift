import ReliefGraphics
import ReliefParts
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

  /// Of a tile, as a share of its side.
  static let cornerRadius: Double = 0.225

  /// The logo and its tile, as shares of the icon's side.
  private struct Plan {
    var logo: Double
    var tile: Double?
    var isOpaque: Bool = false
    /// Without it, the logo only places its ground.
    var hasLogo: Bool = true
    /// Whether the logo is seen on its ground, even if that is in another layer.
    var hasGround: Bool = true
    /// In place of the subject's own.
    var ground: Ground?
  }

  /// Glass is too faint to be read up to twice that side.
  private let lastFlatSide: Int
  private let deep: IconSubject
  private let flat: IconSubject
  private let small: IconSubject
  private let job: Export.Job
  private var drawn: [IconStyle: [Int: Picture]] = [:]
  private var count: Double = 0

  init(_ document: SceneDocument, job: Export.Job) throws(ReliefError) {
    flat = try IconSubject(document.flattened, flat: nil, card: document.content.card)
    small = if let backed = document.flattenedOnBacking { try IconSubject(backed, flat: flat) } else { flat }
    deep = try IconSubject(document, flat: flat)
    lastFlatSide = (document.isGlass ? 2 : 1) * Self.flatSide
    self.job = job
  }

  func picture(_ style: IconStyle, _ side: Int) throws(ReliefError) -> Picture {
    if let picture = drawn[style]?[side] { return picture }
    let subject = style == .monochrome ? flat : side <= lastFlatSide ? small : deep
    // Layout rounds to whole pixels, which would bend a small logo, so that is sampled more finely.
    let halvings = side < 96 ? 3 : side <= 512 ? 1 : 0
    let list = try list(of: subject, plan(style, side, for: subject), side: side << halvings)
    var picture = (0..<halvings).reduce(job.renderer.picture(of: list)) { picture, _ in picture.halved }
    if style == .monochrome { picture = picture.stencilled(against: subject.blank) }
    // A set has many more pictures than one file has, so this only closes in on the end.
    count += 1
    try job.advance(to: count / (count + 8))
    drawn[style, default: [:]][side] = picture
    return picture
  }

  private func plan(_ style: IconStyle, _ side: Int, for subject: IconSubject) -> Plan {
    let isSmall = side <= Self.flatSide
    /// A logo is kept within a box and a circle. One that is a tile covers what shows, and only its marks are kept in.
    func logo(box: Double, circle: Double, shown: Double = 1) -> Double {
      min(subject.isTile ? 1.12 * shown : box, circle / subject.marks.circle)
    }
    func onTile(_ share: Double) -> Plan {
      let loose = isSmall ? logo(box: 0.875, circle: 1.04) : logo(box: 0.72, circle: 0.86)
      let covering = min(logo(box: 1, circle: 1.1), 0.86 / subject.marks.square)
      return Plan(logo: share * (subject.isTile ? covering : subject.fillsTile ? 1 : loose), tile: share)
    }
    switch style {
    case .free where subject.needsTile: return onTile(isSmall ? 1 : 0.94)
    case .free:
      return Plan(logo: isSmall ? 1 : subject.footprint.shareOfHalo.clamped(to: 0.84...0.94), hasGround: false)
    case .square: return Plan(logo: onTile(1).logo, isOpaque: true, ground: subject.corners)
    case .maskable: return Plan(logo: logo(box: 0.64, circle: 0.78), isOpaque: true)
    case .mac:
      let share: Double = isSmall ? 7 / 8 : 824 / 1024
      // With no holes to fill, a tile would only show at its corners.
      return subject.fillsTile && !subject.needsTile && subject.footprint.fullness > 0.9
        ? Plan(logo: share, hasGround: false) : onTile(share)
    case .foreground, .monochrome: return Plan(logo: logo(box: 50 / 108, circle: 60 / 108, shown: 72 / 108))
    case .background: return Plan(logo: plan(.foreground, side, for: subject).logo, isOpaque: true, hasLogo: false)
    }
  }

  private func list(of subject: IconSubject, _ plan: Plan, side pixels: Int) throws(ReliefError) -> DisplayList {
    let side = Double(pixels)
    func plate(_ box: Rect, radius: Double, effects: [Effect] = []) -> DisplayList.Item {
      let shape = Silhouette.roundedRectangle(box.size, radii: .one * radius)
      let ground = (plan.ground ?? subject.ground).paint(around: side / 2 - box.min, length: plan.logo * side)
      let place = Projection.identity.after(Matrix(translation: box.min))
      return .layer(Layer(shape, paint: ground, effects: effects, projection: place))
    }
    var list = DisplayList(size: PixelSize(width: pixels, height: pixels), background: plan.isOpaque ? .white : .clear)
    if plan.hasLogo {
      list.items = try subject.items(filling: plan.logo, of: list.size, isOnGround: plan.hasGround)
    }
    func clip(to mask: DisplayList.Item) {
      list.items = [.beginGroup, mask] + list.items + [.beginMask, mask, .endMask, .endGroup(opacity: 1)]
    }
    // The logo's own tile loses its rim, and so runs on into the ground.
    if subject.isTile && plan.hasGround && plan.hasLogo {
      let patch = subject.marks.patch.scaled(by: .one * plan.logo * side).moved(by: .one * side / 2)
      clip(to: .blurred(BlurredGroup(blurring: [plate(patch, radius: side / 50)], sigma: side / 150)))
    }
    if plan.isOpaque { list.items.insert(plate(list.size.rect.expanded(by: 2), radius: 0), at: 0) }
    guard let share = plan.tile else { return list }
    let tile = list.size.rect.expanded(by: -(side * (1 - share) / 2).rounded())
    let radius = Self.cornerRadius * tile.size.width
    clip(to: plate(tile, radius: radius))
    let shadow = Shadow(color: RGBA.black.faded(by: 0.3), radius: side / 100, offset: Point(0, side / 100))
    list.items.insert(plate(tile, radius: radius, effects: [.dropShadow(shadow)]), at: 0)
    return list
  }
}

extension SceneNode {
  /// The colour of the card or the slab that its object is on.
  fileprivate var card: SceneColor? { object?.pieces.first?.outline == .card ? plateColor : nil }

  var plateColor: SceneColor? { plate ?? object?.plate.map { SceneColor(opaque: $0.rgba) } }
}
