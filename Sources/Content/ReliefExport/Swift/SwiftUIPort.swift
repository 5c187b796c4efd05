import ReliefScene
import ReliefSystem

/// A scene's content in the terms that SwiftUI itself has, with what its code then needs beside it.
struct SwiftUIPort {
  /// Each inner shadow on coloured artwork doubles the work of drawing it, so only the topmost are kept.
  private static let mostArtworkShadows: Int = 2

  private(set) var followsTilt: Bool = false
  private var content: SceneNode
  /// The code of each image.
  private var images: [NodeID: String] = [:]
  private var imagePaths: [String] = []
  private var fonts: [String] = []
  private var hasDepth: Bool = false
  private var hasDividers: Bool = false
  private var shadesArtwork: Bool = false

  init(_ original: SceneNode) {
    content = original
    content.identify()
    content = port(content, inheriting: SceneStyle())
    followsTilt = followsTilt || content.followsTilt
  }

  /// The lines of the view's expression.
  var lines: [String] { ViewPlan(content, on: nil).swift(replacing: images) }

  /// What the reader has to do or know, as sentences.
  var notes: [String] {
    let assets = imagePaths.map {
      "Add \(Files.name(of: $0).swift) to the asset catalogue as \(assetName(of: $0).swift)."
    }
    let depth = "SwiftUI has no depth, bevels or materials, so the nearest shadows stand in for them."
    return assets + fonts.map { "Add the font \($0.swift) to the app." } + (hasDepth ? [depth] : [])
  }

  /// The declarations that stand in for Relief's.
  var support: [String] {
    (hasDividers ? [SwiftUISupport.dividers] : []) + (shadesArtwork ? [SwiftUISupport.innerShadow] : [])
  }

  private mutating func port(_ original: SceneNode, inheriting outer: SceneStyle) -> SceneNode {
    let style = outer.applying(original)
    let shadows = style.shadows + (style.depth?.nearestShadows(in: style.light ?? SceneLight()) ?? [])
    var node = original
    node.children = original.children.map { port($0, inheriting: style) }
    node.font = port(original.font)
    node.depth = nil
    node.light = nil
    node.isStacked = false
    (node.object, node.parts) = (nil, [])
    if original.depth != nil || original.light != nil || original.shadows != nil { node.shadows = shadows }
    if original.fill == .original { node.fill = .color(.black) }
    if shadows.count > style.shadows.count || original.object != nil { hasDepth = true }

    switch original.kind {
    case .divider, .section: hasDividers = true
    case .image(let path, _):
      if !imagePaths.contains(path) { imagePaths.append(path) }
      let image = "Image(\(assetName(of: path).swift))"
      guard style.fill == .original else {
        images[node.id] = image + ".renderingMode(.template).resizable().scaledToFit()"
        break
      }
      // A foreground style does nothing to a picture in its own colours, so its shadows become modifiers.
      let inner = shadows.filter { $0.kind == .inner }.suffix(Self.mostArtworkShadows)
      let calls = (inner + shadows.filter { $0.kind == .drop }).map {
        $0.swift(as: $0.kind == .inner ? ".innerShadow" : ".shadow", color: $0.color)
      }
      images[node.id] = ([image + ".resizable().scaledToFit()"] + calls).joined(separator: "\n")
      node.fill = nil
      node.shadows = nil
      if !inner.isEmpty { shadesArtwork = true }
      if shadows.contains(where: { $0.offset.x.followsTilt || $0.offset.y.followsTilt }) { followsTilt = true }
    default: break
    }
    return node
  }

  /// SwiftUI has nine weights, and finds fonts only by name.
  private mutating func port(_ original: SceneFont) -> SceneFont {
    var font = original
    font.weight = original.weight.map { (($0 + 50) / 100 * 100).clamped(to: 100...900) }
    font.family = original.file.map(Files.stem) ?? original.family
    if let family = font.family, !fonts.contains(family) { fonts.append(family) }
    return font
  }

  /// The file's own name, with a number if an earlier file has that too.
  private func assetName(of path: String) -> String {
    let stem = Files.stem(of: path)
    let earlier = imagePaths.prefix { $0 != path }.count { Files.stem(of: $0) == stem }
    return earlier == 0 ? stem : "\(stem) (\(earlier + 1))"
  }
}

extension SceneDepth {
  /// The shade that the walls cast, and a bevel's lit and unlit sides.
  fileprivate func nearestShadows(in light: SceneLight) -> [SceneShadow] {
    func shadow(_ kind: SceneShadow.Kind, _ color: SceneColor, radius: Double, away distance: Double) -> SceneShadow {
      func rounded(_ value: Double) -> Double { (value * 100).rounded() / 100 }
      func step(_ towards: TiltNumber) -> TiltNumber {
        let parts = [towards.base, towards.roll, towards.pitch].map { rounded(-distance * $0) + 0 }
        return TiltNumber(base: parts[0], roll: parts[1], pitch: parts[2])
      }
      let offset = TiltPoint(x: step(light.direction.x), y: step(light.direction.y))
      return SceneShadow(kind, color: color, radius: rounded(radius), offset: offset)
    }
    guard height != 0 else { return [] }
    let blur = abs(height) * (0.2 + light.softness / 2)
    let cast = shadow(
      height < 0 ? .inner : .drop, SceneColor(.black, opacity: 0.45), radius: blur, away: abs(height) * 0.7)
    let width = min(bevel, abs(height)) * (height < 0 ? -0.6 : 0.6)
    guard width != 0 else { return [cast] }
    return [
      cast, shadow(.inner, SceneColor(.black, opacity: 0.35), radius: abs(width) / 2, away: -width),
      shadow(.inner, SceneColor(.white, opacity: material == .matte ? 0.35 : 0.7), radius: abs(width) / 2, away: width),
    ]
  }
}
