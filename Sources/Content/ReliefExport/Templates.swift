import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefUI

extension SceneNode {
  var firstText: NodePath? { paths { if case .text = $0.kind { true } else { false } }.first }
  var firstArtwork: NodePath? { paths { if case .image = $0.kind { true } else { false } }.first }
}

/// Putting other words or another logo into a tuned scene.
extension SceneDocument {
  /// The share of an exact canvas that they may take up, unless what they replace took more.
  private static let usableShare: Double = 0.88

  /// Replaces the first artwork with a file, or the first text with words, and fits the scene again.
  /// - Parameters:
  ///   - source: Artwork or a text.
  ///   - mask: That of artwork.
  ///   - template: This scene's file, for errors.
  package mutating func takeContent(from source: SceneSource, mask: ImageMask, template: String) throws(ReliefError) {
    let fresh = try source.load(ArtworkOptions(mask: mask)).content
    if fresh.firstText != nil, let path = content.firstText { return try replaceText(at: path, with: fresh) }
    if fresh.firstArtwork != nil, let path = content.firstArtwork { return try replaceArtwork(at: path, with: fresh) }
    throw ReliefError(
      file: template, "the template has no \(fresh.firstText == nil ? "artwork" : "text") to replace",
      fix: "Give a logo to a template that has one, and --text to one with a text.")
  }

  /// The new one looks as large as the old, as far as there is room.
  private mutating func replaceArtwork(at path: NodePath, with fresh: SceneNode) throws(ReliefError) {
    try replace(at: path, matchingSize: true) { node, old in
      var sized = fresh
      sized.scale(by: old.length / 800, style: SceneStyle())
      (node.kind, node.width, node.height, node.padding) = (sized.kind, sized.width, sized.height, sized.padding)
      node.parts = []
    }
  }

  /// The font keeps its size, as far as there is room.
  private mutating func replaceText(at path: NodePath, with fresh: SceneNode) throws(ReliefError) {
    guard case .text(let text, _) = fresh.kind, case .text(_, let alignment) = content[path].kind else { return }
    try replace(at: path, matchingSize: false) { node, _ in
      node.kind = .text(text, alignment: alignment)
      node.font.family = fresh.font.family ?? node.font.family
      // Negative padding trims the margins of one shape, and would put another off centre.
      if min(node.padding.top, node.padding.leading, node.padding.bottom) < 0 { node.padding = fresh.padding }
    }
  }

  private mutating func replace(at path: NodePath, matchingSize: Bool, _ change: (inout SceneNode, Footprint) -> Void)
    throws(ReliefError)
  {
    let old = try footprint(at: path)
    var (room, row) = try room(around: path, ofSize: old.box.size.diagonal)
    let before = self
    change(&content[path], old)
    let new = try footprint(at: path)
    // Letters that reach higher or lower are no reason to shrink a line.
    if !matchingSize { room.y = max(room.y, 1.4 * (style(at: path).font.size ?? SceneFont.defaultSize)) }
    let isAlone = path.isEmpty && layout.canvas != .exact
    let wanted = matchingSize && !isAlone ? old.visualSize / new.visualSize : 1
    let factor = min(wanted, (room / new.box.size.diagonal).min())
    let inside = style(at: path)
    content[path].scale(by: factor, style: inside)
    try followLook(at: path, as: before)

    let growth = (factor * new.box.size.diagonal - old.box.size.diagonal).rounded(.up)
    // A stack makes way by itself, but the layers of a pile stay where they were put.
    for (other, side) in row {
      if case .zstack = content[other.dropLast()].kind { content[other].offset.x.base += side * growth.x / 2 }
    }
    guard layout.canvas != .exact else { return try keepObject(around: path, as: before) }
    if !path.isEmpty, let width = content.width, let height = content.height {
      (content.width, content.height) = (width + growth.x, height + max(growth.y, 0))
    }
    try refit()
    size = size.map { Size($0.diagonal + 2 * layout.margin) }
  }

  /// A look goes by the strokes and colours of its artwork. What was tuned stays as far from it as it was.
  private mutating func followLook(at path: NodePath, as before: SceneDocument) throws(ReliefError) {
    guard let look = content[path].look else { return }
    var (was, now) = (before, self)
    try was.give(look, to: path, turning: nil)
    try now.give(look, to: path, turning: nil)
    let (tuned, old, new) = (before.content[path], was.content[path], now.content[path])
    if tuned.fill == old.fill { content[path].fill = new.fill }
    guard let depth = tuned.depth, let from = old.depth, let to = new.depth, from.height != 0 else { return }
    content[path].depth?.height = (depth.height / from.height * to.height).clamped(to: -Limits.depth...Limits.depth)
    content[path].depth?.bevel = (depth.bevel / from.bevel * to.bevel).clamped(to: 0...Limits.depth)
  }

  /// An object that is made of several layers grows with them, and must stay on the canvas.
  private mutating func keepObject(around path: NodePath, as before: SceneDocument) throws(ReliefError) {
    guard content.object != nil, !path.isEmpty, let canvas = size?.diagonal else { return }
    let room = pointwiseMax(try before.footprint(at: []).box.size.diagonal, Self.usableShare * canvas)
    let (factor, inside) = (try (room / footprint(at: []).box.size.diagonal).min(), style(at: []))
    content.scale(by: min(factor, 1), style: inside)
  }

  private func footprint(at path: NodePath) throws(ReliefError) -> Footprint {
    var alone = isolating(path)
    alone.content.rotations = []
    try alone.refit()
    return try Footprint(of: alone)
  }

  /// How large a node may grow about its centre, and the others in its row, each with its side: -1 or 1.
  private func room(around path: NodePath, ofSize own: Point) throws(ReliefError) -> (Point, [(NodePath, Double)]) {
    let canvas = canvasSize.diagonal
    let regions = try page(marking: { $0.children.isEmpty && $0.kind != .spacer })
      .compose(pose: .rest, pixels: PixelSize(covering: canvas)).regions
    let frames = regions.compactMap { region in
      (region.id.base as? NodeID).flatMap(content.path(of:)).map {
        (path: $0, frame: Rect(around: region.frame.corners.map(region.matrix.project)))
      }
    }
    let centre = frames.first { $0.path == path }?.frame.center ?? canvas / 2
    let box = Rect(min: centre - own / 2, max: centre + own / 2)
    var bounds = Rect(size: Size(canvas)).expanded(by: layout.canvas == .exact && size != nil ? 0 : 1e5)
    var (span, row, isStacked) = (box, [(NodePath, Double)](), false)
    for (other, frame) in frames where other != path {
      if frame.intersection(box) == box {
        bounds = bounds.intersection(frame)
      } else if (frame.min.y...frame.max.y).contains(centre.y) || (box.min.y...box.max.y).contains(frame.center.y) {
        span = span.union(frame)
        row.append((other, frame.center.x < centre.x ? -1 : 1))
      } else {
        isStacked = true
      }
    }
    let margin = bounds.size.diagonal * (1 - Self.usableShare) / 2
    let spare = 2 * pointwiseMax(pointwiseMin(span.min - bounds.min, bounds.max - span.max) - margin, .zero)
    return (own + Point(spare.x, isStacked ? 0 : spare.y), row)
  }
}
