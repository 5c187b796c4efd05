import ReliefGraphics
import ReliefImage
import ReliefSystem

extension SceneDocument {
  /// Gives a node a look in place of the effects that it and those inside it had. Fills that the user chose stay.
  /// - Parameters:
  ///   - look: It is scaled to the node.
  ///   - path: The node.
  ///   - turning: The node that takes the look's rotations, which several may share. Nil leaves them as they are.
  package mutating func give(_ look: Look, to path: NodePath, turning: NodePath?) throws(ReliefError) {
    try give(look, to: path, turning: turning, for: ink(at: path, in: look))
  }

  /// Gives the outermost node a look, and refits the size. A look with depth also trims a lone node's empty margins.
  package mutating func apply(_ look: Look, plate: SceneColor? = nil) throws(ReliefError) {
    let trims = content.isRigid && content.children.isEmpty
    if trims && (look.hasDepth || content.depth != nil || content.object != nil) { content.padding = ScenePadding() }
    let ink = try ink(at: [], in: look)
    give(look, to: [], turning: [], for: ink)
    content.plate = plate
    if trims && look.hasDepth, let margins = ink.margins {
      content.padding = ScenePadding(
        top: -margins.min.y, leading: -margins.min.x, bottom: -margins.max.y, trailing: -margins.max.x)
    }
    try refit()
  }

  /// Changes the material of a node that has the variant's look.
  package mutating func give(_ variant: Look.Variant, to path: NodePath) {
    guard let look = content[path].look else { return }
    let object = variant.object ?? look.object
    let fill = variant.fill.map { SceneColor(rgb: $0) } ?? object?.ink.map(SceneColor.init(nearest:))
    (content[path].object, content[path].plate) = (object, variant.plate.map { SceneColor(rgb: $0) })
    guard let fill, content[path].fill != .original else { return }
    content[path].changeAll { if $0.fill != nil && $0.fill != .original { $0.fill = .color(fill) } }
  }

  /// Where a scene file names a look and no more, adds the keys that the look stands for.
  mutating func giveNamedLooks(missing: [String]) throws(ReliefError) {
    for path in content.paths(where: { $0.look != nil && !$0.isTuned && $0.depth == nil && $0.shadows == nil }) {
      var node = content[path]
      guard let look = node.look else { continue }
      var keys = look.effects(for: try withPlaceholders(for: missing).ink(at: path, in: look))
      keys.take(Feature.effects, from: node)
      node.take(Feature.effects, from: keys)
      node.object = node.object ?? look.object
      if node.rotations.isEmpty { node.rotations = look.rotations }
      node.color(for: look, inheriting: style(at: path).values.fill) { $0 == nil }
      content[path] = node
    }
  }

  private func ink(at path: NodePath, in look: Look) throws(ReliefError) -> InkSummary {
    var alone = isolating(path)
    alone.content.rotations = []
    alone.content.changeAll { ($0.object, $0.depth) = (nil, nil) }
    // A lone logo is measured by the outline that its solid will have, which no fringe or shading moves.
    if look.solid != nil, alone.content.palette?.isPhotograph == false {
      alone.content.depth = SceneDepth(height: -1, edges: .colors)
    }
    var ink = try alone.inkSummary()
    ink.isArtwork = alone.content.contains { $0.palette?.isPhotograph == false }
    return ink
  }

  private mutating func give(_ look: Look, to path: NodePath, turning: NodePath?, for ink: InkSummary) {
    var node = content[path]
    node.color(for: look, inheriting: style(at: path).values.fill, replacing: look.replaces)
    node.changeAll { for feature in Feature.effects + [.look] { feature.inheritance?.clear(&$0) } }
    node.take(Feature.effects + [.look], from: look.effects(for: ink))
    node.changeAll { ($0.object, $0.plate) = (nil, nil) }
    node.object = look.object
    content[path] = node
    // A flat look must not inherit the depth of a group around it.
    if node.depth == nil && style(at: path).depth != nil { content[path].depth = SceneDepth() }
    if let turning { content[turning].rotations = look.rotations }
  }
}

extension Look {
  /// A node with the inherited keys that the look sets, but for the fill.
  fileprivate func effects(for ink: InkSummary) -> SceneNode {
    func points(_ length: Length) -> Double {
      Scale(factor: 1)(length.points(for: ink)).clamped(to: 0.1...Limits.depth)
    }
    var node = SceneNode(.spacer)
    node.look = self
    node.depth = solid.map {
      SceneDepth(
        height: ($0.isCut ? -1 : 1) * points($0.height), bevel: points($0.bevel), profile: $0.profile,
        material: $0.material, edges: ink.isArtwork ? .colors : .outline)
    }
    node.light = light
    node.shadows = shadows.map { $0.scaled(by: Scale(factor: shadowUnit.points(for: ink))) }
    return node
  }

  /// - Parameter palette: Nil for text and shapes.
  fileprivate func fill(for palette: Palette?) -> SceneFill {
    switch coloring {
    case .own(let fill): palette?.hasOwnColors == true ? .original : fill
    // In one colour, a photograph would be a blank slab.
    case .paint(let fill), .material(let fill): palette?.isPhotograph == true ? .original : fill
    }
  }

  /// Those that a look may have chosen, and so the user probably did not.
  package static let fills: [SceneFill?] = [nil, .original] + allCases.map { $0.fill(for: nil) }

  fileprivate func replaces(_ fill: SceneFill?) -> Bool {
    if case .material = coloring { true } else { Self.fills.contains(fill) }
  }
}

extension SceneNode {
  var palette: Palette? {
    guard case .image(let path, let mask) = kind else { return nil }
    return (try? Artwork.load(path, mask: mask))?.palette
  }

  /// Gives the look's fill to this node, and to those inside it that are artwork or have a fill of their own.
  fileprivate mutating func color(
    for look: Look, inheriting outer: SceneFill?, isOutermost: Bool = true, replacing replaces: (SceneFill?) -> Bool
  ) {
    let old = fill ?? outer
    let palette = palette
    if replaces(old) && (isOutermost || fill != nil || palette != nil) { fill = look.fill(for: palette) }
    for index in children.indices {
      children[index].color(for: look, inheriting: old, isOutermost: false, replacing: replaces)
    }
  }
}
