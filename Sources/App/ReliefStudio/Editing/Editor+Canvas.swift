import ReliefGraphics
import ReliefScene
import ReliefSystem

enum CanvasPreset: Hashable {
  case fit, icon
  case exact(Point)

  static let iconSize: Point = Point(1024, 1024)
  /// That of a new document.
  static let firstSize: Point = Point(1200, 750)
}

/// The canvas, and the size and place of what is on it.
extension Editor {
  /// The share of an exact canvas that content is fitted into. The rest is room to turn in.
  static let usableShare: Double = 0.8

  var preset: CanvasPreset {
    document.layout.canvas != .exact ? .fit : canvas == CanvasPreset.iconSize ? .icon : .exact(canvas)
  }

  /// Makes a canvas that follows the content hold it at every pose.
  mutating func refit() {
    needsRefit = false
    guard document.layout.canvas != .exact else { return }
    let before = canvas
    if document.content.isComposition {
      if document.layout.canvas == .fit { recenter() }
      let bounds = contentBounds
      document.content.frame = 2 * pointwiseMax(bounds.max, -bounds.min) + 1
    } else if document.layout.canvas == .fit && !document.content.isRigid {
      document.size = Size(pointwiseMax(contentBounds.size.diagonal.rounded(.up), .one))
    }
    // Artwork that has gone from the disk cannot be measured, but is still shown, so its size stays.
    if (try? document.refit()) == nil {
      document.size = Size(before)
    } else if document.layout.canvas == .fit || document.content.isRigid {
      document.size = Size(canvas + 2 * document.layout.margin)
    }
    if document.layout.canvas == .growing { document.size = Size(pointwiseMax(before, canvas)) }
  }

  mutating func choose(_ preset: CanvasPreset) throws(ReliefError) {
    switch preset {
    case .fit:
      document.layout.canvas = .fit
      recenter()
      refit()
    case .exact(let size):
      setCanvas(size, enlarges: true)
      if suitsSideBySide(size) && document.layout.arrangement == .stacked { arrange(.sideBySide) }
    case .icon:
      if !document.content.contains(where: { $0.isPlate || $0.object != nil }) {
        try addPlate(isSquare: true)
        select([document.content.children.count - 1])
      }
      setCanvas(CanvasPreset.iconSize, enlarges: true)
      setTransparent(true)
      document.export = Purpose.icon.settings(for: document)
    }
  }

  /// Gives the canvas an exact size. Content that no longer fits is made smaller.
  /// - Parameters:
  ///   - size: In points.
  ///   - enlarges: Whether small content is made to fill it too.
  mutating func setCanvas(_ size: Point, enlarges: Bool = false) {
    let reflows = document.size == nil
    document.layout.canvas = .exact
    if !reflows { fitContent(into: size, enlarges: enlarges) }
    document.size = Size(size)
    if document.content.isComposition { document.content.frame = size }
  }

  mutating func fitContent(into size: Point, enlarges: Bool = false) {
    let bounds = document.content.contains { $0.object != nil } ? roomy.inkBounds : contentBounds
    guard !bounds.isEmpty, enlarges || any(2 * pointwiseMax(bounds.max, -bounds.min) .> 0.94 * size) else { return }
    let factor = (Self.usableShare * size / bounds.size.diagonal).min()
    recenter()
    scaleNode(at: [], by: enlarges ? factor : min(factor, 1))
  }

  /// Puts the middle of the layers in the middle of the canvas, which they turn about. A fitted canvas and an
  /// object go by their ink, since letters seldom reach the top of their line.
  mutating func recenter() {
    if !document.content.isComposition { document.content.position = .zero }
    var step = document.content.isComposition ? contentBounds.center : .zero
    let goesByInk = document.layout.canvas == .fit || document.content.object != nil
    if goesByInk && (document.content.isComposition || document.content.isTypeset) {
      step.y = roomy.inkBounds.center.y
    }
    step.round(.toNearestOrEven)
    guard document.content.isComposition else { return document.content.position = -step }
    for index in document.content.children.indices { document.content.children[index].position -= step }
  }

  /// What the user has placed by hand stays as it was put.
  mutating func move(to position: Point) {
    node.position = position
    document.layout.arrangement = nil
    if document.layout.canvas == .fit { document.layout.canvas = .growing }
  }

  mutating func scale(by factor: Double) {
    if !node.isGroup && !node.isRigid { node.frame = selectionBounds.size.diagonal }
    scaleNode(at: path, by: factor)
  }

  /// Its texts take their new sizes as their full ones. The frame of a whole composition is the canvas's, and stays.
  mutating func scaleNode(at path: NodePath, by factor: Double) {
    var node = document.content[path]
    let frame = path.isEmpty && node.isComposition ? node.frame : nil
    node.scale(by: factor, style: document.style(at: path))
    node.change(where: { $0.fullSize != nil }, by: { $0.fullSize = nil })
    if let frame { node.frame = frame }
    document.content[path] = node
  }
}
