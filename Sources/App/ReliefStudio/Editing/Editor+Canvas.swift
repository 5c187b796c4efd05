import ReliefGraphics
import ReliefScene
import ReliefUI

/// The canvas, and the size and place of what is on it.
extension Editor {
  /// The share of an exact canvas that content is fitted into. The rest is room to turn in.
  static let usableShare: Double = 0.8

  var canvas: Point { (document.size ?? Page.defaultSize).diagonal }

  /// The scene with no text wrapped for want of room.
  var roomyDocument: SceneDocument {
    guard document.content.isComposition || document.content.isTypeset else { return document }
    var roomy = document
    roomy.size = Size(width: 1e6, height: 1e6)
    if roomy.content.isComposition { roomy.content.frame = roomy.size?.diagonal }
    return roomy
  }

  var contentBounds: Rect { roomyDocument.bounds(of: [], openedArtwork: openedArtwork) }
  var selectionBounds: Rect { document.bounds(of: selection, openedArtwork: openedArtwork) }

  /// Makes a canvas that follows the content hold it at every pose.
  func refit() {
    guard state.fitting != .exact else { return }
    let before = canvas
    if document.content.isComposition {
      if state.fitting == .tight { recenter() }
      let bounds = contentBounds
      document.content.frame = 2 * pointwiseMax(bounds.max, -bounds.min) + 1
    } else if state.fitting == .tight && !document.content.isRigid {
      document.size = Size(pointwiseMax(contentBounds.size.diagonal.rounded(.up), .one))
    }
    // Artwork that has gone from the disk cannot be measured, but is still shown, so its size stays.
    if (try? document.refit()) == nil {
      document.size = Size(before)
    } else if state.fitting == .tight || document.content.isRigid {
      document.size = document.size.map { Size($0.diagonal + 2 * state.margin) }
    }
    if state.fitting == .growing { document.size = Size(pointwiseMax(before, canvas)) }
  }

  /// Makes the canvas follow the content, with so many points to spare on each side.
  func fitCanvas(margin: Double) {
    state.fitting = .tight
    state.margin = margin
    recenter()
    refit()
  }

  /// Gives the canvas an exact size. Content that no longer fits is made smaller.
  /// - Parameters:
  ///   - size: In points.
  ///   - enlarges: Whether small content is made to fill it too.
  func setCanvas(_ size: Point, enlarges: Bool = false) {
    let reflows = document.size == nil
    state.fitting = .exact
    if !reflows { fitContent(into: size, enlarges: enlarges) }
    document.size = Size(size)
    if document.content.isComposition { document.content.frame = size }
  }

  func fitContent(into size: Point, enlarges: Bool = false) {
    let bounds = contentBounds
    guard !bounds.isEmpty, enlarges || any(2 * pointwiseMax(bounds.max, -bounds.min) .> 0.94 * size) else { return }
    let factor = (Self.usableShare * size / bounds.size.diagonal).min()
    let frame = document.content.frame
    state.shrunk = [:]
    let isComposition = document.content.isComposition
    recenter()
    document.content.scale(by: enlarges ? factor : min(factor, 1), style: document.style(at: []))
    if isComposition { document.content.frame = frame }
  }

  /// Puts the middle of the layers in the middle of the canvas, which they turn about. A tight canvas goes by
  /// their ink, since letters seldom reach the top of their line.
  func recenter() {
    if !document.content.isComposition { document.content.position = .zero }
    var step = document.content.isComposition ? contentBounds.center : .zero
    if state.fitting == .tight && (document.content.isComposition || document.content.isTypeset) {
      step.y = roomyDocument.inkBounds(openedArtwork: openedArtwork).center.y
    }
    step.round(.toNearestOrEven)
    guard document.content.isComposition else { return document.content.position = -step }
    for index in document.content.children.indices { document.content.children[index].position -= step }
  }

  func moveSelection(to position: Point) {
    keepCanvas()
    node.position = position
  }

  func scaleSelection(by factor: Double) {
    keepCanvas()
    state.shrunk = state.shrunk.filter { !$0.key.starts(with: selection) }
    if !node.isGroup && !node.isRigid { node.frame = selectionBounds.size.diagonal }
    let frame = selection.isEmpty && node.isComposition ? node.frame : nil
    node.scale(by: factor, style: document.style(at: selection))
    if let frame { node.frame = frame }
  }

  /// Gives a plate any shape.
  func resizeSelection(to size: Point) {
    keepCanvas()
    node.frame = size
  }

  /// What the user has placed by hand stays as it was put.
  private func keepCanvas() {
    state.isSideBySide = false
    if state.fitting == .tight { state.fitting = .growing }
  }
}
