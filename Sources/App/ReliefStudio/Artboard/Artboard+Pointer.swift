import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Selecting, moving and resizing in the picture. Points are the window's.
extension Artboard {
  struct Gesture {
    /// The layer that a click with no drag selects.
    var clicked: NodePath?
    var hasMoved: Bool = false
    var snapped: [Bool] = [false, false]
  }

  /// How near a handle or the centre counts, and how far a click may stray, in points.
  private static let grip: Double = 9
  private static let slop: Double = 3

  private var editor: Editor { panel.editor }

  /// - Returns: Whether the picture should hold still, because the pointer is at a handle.
  func pointerMoved(to point: Point?) -> Bool {
    let wasShown = showsSelection
    pointer = point.flatMap { panel.controls.covers($0 / panel.zoom) ? nil : $0 * (shown?.scale ?? 1) }
    if showsSelection != wasShown { panel.invalidate() }
    return pointer.map { isAtHandle($0, reach: 2 * Self.grip) } ?? false
  }

  /// - Returns: Whether it was on a layer.
  func pointerDown(at point: Point) -> Bool {
    guard let shown else { return false }
    let pixel = point * shown.scale
    if isAtHandle(pixel, reach: Self.grip), let region = shown.selection {
      resize(region, from: point)
      return true
    }
    guard shown.canvas.rect.contains(pixel), let hit = node(at: point, where: \.isDrawn) else { return false }
    if panel.tab == .file { panel.tab = .look }
    // A group that was selected in the list is dragged as a whole.
    let keepsGroup = !editor.selection.isEmpty && hit.path.starts(with: editor.selection)
    if !keepsGroup { editor.select(hit.path) }
    move(under: hit.region.matrix, from: point)
    gesture?.clicked = hit.path
    return true
  }

  func pointerUp() {
    if let gesture = gesture.take(), !gesture.hasMoved, let clicked = gesture.clicked { editor.select(clicked) }
  }

  private func isAtHandle(_ pixel: Point, reach: Double) -> Bool {
    guard showsSelection, let shown, let corners = shown.selection?.corners else { return false }
    return corners.contains { ($0 - pixel).length <= reach * shown.scale }
  }

  /// The smallest there, so that a glyph can be reached on its plate, and under a glare.
  func node(at point: Point, where matches: (SceneNode) -> Bool) -> (path: NodePath, region: Region)? {
    guard let shown else { return nil }
    let pixel = point * shown.scale
    var page = editor.document.page(markingPaths: { matches(editor.document.content[$0]) })
    page.openedArtwork = editor.openedArtwork
    let regions = try? page.compose(
      pose: panel.motion.pose, pixels: shown.canvas.size, scale: shown.scale, scroll: shown.scroll,
      corner: shown.canvas.origin
    ).regions
    let hits = (regions ?? []).reversed().filter { $0.frame.contains($0.matrix.inverse.project(pixel)) }
    let smallest = hits.min { $0.frame.size.width * $0.frame.size.height < $1.frame.size.width * $1.frame.size.height }
    return smallest.flatMap { region in editor.document.path(of: region).map { ($0, region) } }
  }

  private func move(under matrix: Matrix, from start: Point) {
    let position = editor.node.position
    let center = editor.selectionBounds.center
    let tolerance =
      0.7 * Self.grip * (shown?.scale ?? 1) * (matrix.inverse.project([1, 0]) - matrix.inverse.project(.zero)).length
    drag(from: start, under: matrix) { [unowned self] start, now in
      var step = (now - start).rounded(.toNearestOrEven)
      let snapped = [0, 1].map { abs(center[$0] + step[$0]) <= tolerance }
      for axis in 0..<2 where snapped[axis] { step[axis] = -center[axis] }
      gesture?.snapped = snapped
      editor.moveSelection(to: position + step)
    }
  }

  /// The opposite corner stays put. A plate takes any shape, but snaps to the one that it had.
  private func resize(_ region: Region, from start: Point) {
    let node = editor.node
    let pressed = region.matrix.inverse.project(start * (shown?.scale ?? 1))
    let size = region.frame.size.diagonal
    let diagonal = size.replacing(with: -size, where: pressed .< region.frame.center)
    // A layer grows about the middle of its padding.
    let padding = Point(node.padding.trailing - node.padding.leading, node.padding.bottom - node.padding.top)
    drag(from: start, under: region.matrix) { [editor] start, now in
      var factors = pointwiseMax(1 + (now - start) / diagonal, Point(repeating: 0.02))
      if node.isPlate && abs(factors.x - factors.y) > 0.06 {
        editor.resizeSelection(to: size * factors)
      } else {
        factors = Point(repeating: max(1 + ((now - start) * diagonal).sum() / (diagonal * diagonal).sum(), 0.02))
        editor.scaleSelection(by: factors.x)
      }
      editor.moveSelection(to: node.position + (factors - 1) * (diagonal + padding) / 2)
    }
  }

  /// - Parameter update: Given where the pointer was pressed and where it is, in the plane of the layer.
  private func drag(from start: Point, under matrix: Matrix, update: @escaping (_ start: Point, _ now: Point) -> Void) {
    let scale = shown?.scale ?? 1
    gesture = Gesture()
    panel.controls.beginDrag(at: start / panel.zoom) { [unowned self] drag in
      let point = drag.point * panel.zoom
      let now = matrix.inverse.project(point * scale)
      guard gesture?.hasMoved == true || (point - start).length > Self.slop, now.sum().isFinite else { return }
      gesture?.hasMoved = true
      update(matrix.inverse.project(start * scale), now)
    }
  }
}
