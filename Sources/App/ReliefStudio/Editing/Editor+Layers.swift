import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Adding, removing and ordering layers.
extension Editor {
  var canDelete: Bool { !selection.isEmpty && document.content[selection.dropLast()].children.count > 1 }

  /// Under what is there, in the selected layer's look and colour.
  func addText(_ text: String) throws(ReliefError) {
    let room = freeRoom
    var layer = SceneNode(.text(text, alignment: .center))
    let sample = node.isPlate ? SceneStyle() : style
    layer.fill = node.isPlate || sample.fill == .original ? .gradient(SceneColor(.blue)) : sample.fill
    layer.font = SceneFont(family: sample.font.family, size: max((0.3 * room.min()).rounded(), 8), weight: 700)
    try add(layer, look: currentLook ?? .standard, side: 1)
  }

  /// Over what is there.
  func addArtwork(_ artwork: SceneNode, look: Look) throws(ReliefError) {
    var layer = SceneNode(artwork.kind)
    let shape = artwork.frame ?? .one
    let isOverText = document.content.firstPath { $0.isDrawn && !$0.isTypeset } == nil
    layer.fill = artwork.fill
    layer.frame = shape * (Point(1, isOverText ? 1.5 : 0.6) * freeRoom / shape).min()
    try add(layer, look: look, side: -1)
  }

  /// Behind what is there.
  func addPlate(isSquare: Bool = false) throws(ReliefError) {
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
    if state.fitting == .exact { fitContent(into: canvas) }
  }

  /// Keeps the layer's style, and the length of its longer side.
  func replaceArtwork(with artwork: SceneNode) {
    // Another layer may have been selected while the file was being chosen.
    guard node.isImage else { return }
    let side = selectionBounds.size.diagonal.max()
    let shape = artwork.frame ?? .one
    node.kind = artwork.kind
    untrim()
    node.frame = shape * side / shape.max()
  }

  func duplicateSelection() throws(ReliefError) {
    try makeRoom(for: node.count)
    if selection.isEmpty {
      wrapContent()
      state.selection = [0]
    }
    var copy = node
    if document.content[selection.dropLast()].isPile { copy.position += (0.03 * canvas.min()).rounded() }
    reorder { siblings, index in
      siblings.insert(copy, at: index + 1)
      return index + 1
    }
  }

  func deleteSelection() {
    guard canDelete else { return }
    reorder { siblings, index in
      siblings.remove(at: index)
      return max(index - 1, 0)
    }
  }

  /// Up the list of layers, where the front of a pile comes first.
  func raiseSelection(by steps: Int) {
    let isPile = document.content[selection.dropLast()].isPile
    reorder { siblings, index in
      let place = (index + (isPile ? steps : -steps)).clamped(to: 0...siblings.count - 1)
      siblings.insert(siblings.remove(at: index), at: place)
      return place
    }
  }

  /// - Parameter change: Returns the index to select.
  private func reorder(_ change: (_ siblings: inout [SceneNode], _ selected: Int) -> Int) {
    guard let index = selection.last else { return }
    let parent = Array(selection.dropLast())
    let place = change(&document.content[parent].children, index)
    state.selection = parent + [place]
    state.forgetLayers()
  }

  /// Negative padding trims the margins of one shape, and would put another off centre.
  func untrim() {
    let edges = [node.padding.top, node.padding.leading, node.padding.bottom, node.padding.trailing]
    if edges.contains(where: { $0 < 0 }) { node.padding = ScenePadding() }
  }

  /// What a new layer is sized against.
  private var freeRoom: Point {
    let size = contentBounds.size.diagonal
    return size.min() > 0 ? pointwiseMin(size, canvas) : canvas / 2
  }

  /// - Parameter side: 1 puts it under the other layers, and -1 over them. On a bare plate it goes in the middle.
  private func add(_ layer: SceneNode, look: Look, side: Double) throws(ReliefError) {
    let others = contentBounds
    let isBare = document.content.firstPath { $0.isDrawn && !$0.isPlate } == nil
    try insert(layer, atFront: true)
    try apply(look, turning: false)
    guard document.content.isComposition else { return }
    if state.fitting == .exact && suitsSideBySide(canvas) && document.content.children.count == 2 {
      return arrange(sideBySide: true)
    }
    state.isSideBySide = false
    let height = selectionBounds.size.height
    let step = isBare ? 0 : side * (others.size.height / 2 + 0.62 * height)
    node.position = (others.center + Point(0, step)).rounded(.toNearestOrEven)
    if others.center.length < 2 { recenter() }
    if state.fitting == .exact { fitContent(into: canvas) }
  }

  private func insert(_ layer: SceneNode, atFront: Bool) throws(ReliefError) {
    try makeRoom(for: 1)
    if !document.content.isPile { wrapContent() }
    let index = atFront ? document.content.children.count : 0
    document.content.children.insert(layer, at: index)
    if state.fitting != .exact && document.content.isComposition { refit() }
    state.selection = [index]
    state.forgetLayers()
  }

  private func makeRoom(for nodes: Int) throws(ReliefError) {
    guard document.content.count + nodes >= Limits.nodes else { return }
    throw ReliefError("a scene may have at most \(Limits.nodes.grouped) layers", fix: "Delete some first.")
  }

  /// Puts the content into a pile. A lone layer hands its rotations up, so that all turn together.
  private func wrapContent() {
    var pile = SceneNode(.zstack(.center), children: [document.content])
    if document.content.isRigid {
      pile.rotations = exchange(&pile.children[0].rotations, with: [])
      pile.frame = canvas
    }
    document.content = pile
  }
}
