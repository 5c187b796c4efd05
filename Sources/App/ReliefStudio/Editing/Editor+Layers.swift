import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Adding, removing and ordering layers.
extension Editor {
  var canDelete: Bool { !path.isEmpty && parent.children.count > 1 }

  private var parent: SceneNode { document.content[path.dropLast()] }

  /// Under what is there, in the selected layer's look and colour.
  mutating func addText() throws(ReliefError) {
    let room = freeRoom
    var layer = SceneNode(.text("Your text", alignment: .center))
    let sample = node.isPlate ? SceneStyle() : style
    layer.fill = node.isPlate || sample.fill == .original ? .gradient(SceneColor(.blue)) : sample.fill
    layer.font = SceneFont(family: sample.font.family, size: max((0.3 * room.min()).rounded(), 8), weight: 700)
    try add(layer, look: style.look ?? .standard, side: 1)
  }

  /// Over what is there.
  mutating func addArtwork(_ artwork: SceneNode, look: Look) throws(ReliefError) {
    var layer = SceneNode(artwork.kind)
    let shape = artwork.frame ?? .one
    let isOverText = document.content.firstPath { $0.isDrawn && !$0.isTypeset } == nil
    layer.fill = artwork.fill
    layer.frame = shape * (Point(1, isOverText ? 1.5 : 0.6) * freeRoom / shape).min()
    try add(layer, look: look, side: -1)
  }

  /// Behind what is there.
  mutating func addPlate(isSquare: Bool = false) throws(ReliefError) {
    let bounds = contentBounds
    var size = bounds.size.diagonal + 0.5 * bounds.size.diagonal.min()
    if isSquare || size.max() < 1.35 * size.min() { size = Point(repeating: size.max()) }
    let unit = size.min() / 100
    var plate = SceneNode(.rectangle(cornerRadius: (22.5 * unit).rounded()))
    plate.frame = size
    plate.position = bounds.center.rounded(.toNearestOrEven)
    let colors = [0xFFFF_FFFF, 0xDDE1_EAFF].map { SceneColor(base: .hex($0)) }
    plate.fill = .linear(colors, start: TiltPoint(x: 0.5, y: 0), end: TiltPoint(x: 0.5, y: 1))
    let fall = TiltPoint(x: 0, y: TiltNumber(base: (1.5 * unit).rounded()))
    plate.shadows = [SceneShadow(.drop, radius: min((2 * unit).rounded(), Limits.shadowRadius), offset: fall)]
    try insert(plate, atFront: false)
    if document.layout.canvas == .exact { fitContent(into: canvas) }
  }

  /// Keeps the layer's style, and the length of its longer side.
  mutating func replaceArtwork(_ id: NodeID, with artwork: SceneNode) {
    guard let path = document.content.path(of: id) else { return }
    select(path)
    let side = selectionBounds.size.diagonal.max()
    let shape = artwork.frame ?? .one
    node.kind = artwork.kind
    node.parts = []
    untrim()
    node.frame = shape * side / shape.max()
  }

  mutating func duplicate() throws(ReliefError) {
    try makeRoom(for: node.flattened.count)
    if path.isEmpty { wrapContent() }
    var copy = node
    copy.forgetIDs()
    if parent.isPile { copy.position += (0.03 * canvas.min()).rounded() }
    document.layout.arrangement = nil
    reorder { siblings, index in
      siblings.insert(copy, at: index + 1)
      return index + 1
    }
  }

  mutating func delete() {
    guard canDelete else { return }
    reorder { siblings, index in
      siblings.remove(at: index)
      return max(index - 1, 0)
    }
  }

  /// Up the list of layers, where the front of a pile comes first.
  mutating func raise(_ id: NodeID, by steps: Int) {
    selection = id
    guard steps != 0 else { return }
    reorder { [isPile = parent.isPile] siblings, index in
      let place = (index + (isPile ? steps : -steps)).clamped(to: 0...siblings.count - 1)
      siblings.insert(siblings.remove(at: index), at: place)
      return place
    }
  }

  /// - Parameter change: Returns the index to select.
  private mutating func reorder(_ change: (_ siblings: inout [SceneNode], _ selected: Int) -> Int) {
    var path = path
    guard let index = path.popLast() else { return }
    let place = change(&document.content[path].children, index)
    document.content.identify()
    select(path + [place])
  }

  /// Negative padding trims the margins of one shape, and would put another off centre.
  mutating func untrim() {
    let edges = [node.padding.top, node.padding.leading, node.padding.bottom, node.padding.trailing]
    if edges.contains(where: { $0 < 0 }) { node.padding = ScenePadding() }
  }

  /// What a new layer is sized against.
  private var freeRoom: Point {
    let size = contentBounds.size.diagonal
    return size.min() > 0 ? pointwiseMin(size, canvas) : canvas / 2
  }

  /// - Parameter side: 1 puts it under the other layers, and -1 over them. On a bare plate it goes in the middle.
  private mutating func add(_ layer: SceneNode, look: Look, side: Double) throws(ReliefError) {
    let others = contentBounds
    let isBare = document.content.firstPath { $0.isDrawn && !$0.isPlate } == nil
    try insert(layer, atFront: true)
    let holder = document.content.object == nil ? nil : document.content.look
    try document.give(holder ?? look, to: path, turning: nil)
    // In an object, it takes only its colour from the look.
    if holder != nil { (node.look, node.object, node.light) = (nil, nil, nil) }
    guard document.content.isComposition else { return }
    let isPair = canArrange && document.content.children.count == 2
    if isPair && document.layout.canvas == .exact && suitsSideBySide(canvas) { return arrange(.sideBySide) }
    document.layout.arrangement = canArrange ? .stacked : nil
    let height = selectionBounds.size.height
    let step = isBare ? 0 : side * (others.size.height / 2 + 0.62 * height)
    node.position = (others.center + Point(0, step)).rounded(.toNearestOrEven)
    if others.center.length < 2 { recenter() }
    if document.layout.canvas == .exact { fitContent(into: canvas) }
  }

  private mutating func insert(_ layer: SceneNode, atFront: Bool) throws(ReliefError) {
    try makeRoom(for: 1)
    if !document.content.isPile { wrapContent(sharingObject: atFront) }
    let index = atFront ? document.content.children.count : 0
    document.content.children.insert(layer, at: index)
    document.content.identify()
    if document.layout.canvas != .exact && document.content.isComposition { refit() }
    select([index])
  }

  private func makeRoom(for nodes: Int) throws(ReliefError) {
    guard document.content.flattened.count + nodes >= Limits.nodes else { return }
    throw ReliefError("a document may have at most \(Limits.nodes.grouped) layers", fix: "Delete some first.")
  }

  /// Puts the content into a pile. A lone layer hands its rotations up, so that all turn together.
  private mutating func wrapContent(sharingObject: Bool = true) {
    var pile = SceneNode(.zstack(.center), children: [document.content])
    if document.content.isRigid {
      pile.rotations = exchange(&pile.children[0].rotations, with: [])
      pile.frame = canvas
    }
    if sharingObject && document.content.object != nil {
      pile.object = pile.children[0].object.take()
      pile.plate = pile.children[0].plate.take()
      pile.look = pile.children[0].look.take()
      pile.light = pile.children[0].light.take()
    }
    document.content = pile
  }
}
