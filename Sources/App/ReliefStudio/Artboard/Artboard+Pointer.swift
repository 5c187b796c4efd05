import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefText
import ReliefUI

/// Selecting, moving, resizing and typing in the picture. Points are the window's.
extension Artboard {
  /// A layer, and the spot on it in shares of its frame.
  typealias Hit = (id: NodeID, spot: Point, matrix: Matrix)

  struct Gesture {
    /// The layer that a click with no drag selects.
    var clicked: Hit?
    /// The centre of the layer that is being moved, from its position.
    var center: Point?
  }

  /// How near a handle or the centre counts, in points.
  private static let grip: Double = 9

  func isNearHandle(in state: StudioState) -> Bool {
    pointer.map { isAtHandle($0, reach: 2 * Self.grip, in: state) } ?? false
  }

  /// The smallest there, so that a glyph can be reached on its plate, and under a glare.
  func layer(at point: Point, in editor: Editor, pose: Pose, where matches: (SceneNode) -> Bool) -> Hit? {
    guard canvas.rect.contains(point * scale) else { return nil }
    let page = try? editor.page(marking: matches)
      .compose(pose: pose, pixels: canvas.size, scale: scale, scroll: scroll, corner: canvas.origin)
    let hits = (page?.regions ?? []).reversed().filter { $0.frame.contains($0.matrix.inverse.project(point * scale)) }
    let smallest = hits.min { $0.frame.area < $1.frame.area }
    guard let smallest, let id = smallest.id.base as? NodeID else { return nil }
    let spot = smallest.matrix.inverse.project(point * scale) - smallest.frame.min
    return (id, spot / smallest.frame.size.diagonal, smallest.matrix)
  }

  /// - Returns: The layer to select, and the action for each place that the pointer is then dragged to.
  mutating func beginGesture(at start: Point, in state: StudioState, pose: Pose)
    -> (selection: NodeID, update: (Point) -> Action?)?
  {
    var editor = state.editor
    if isAtHandle(start, reach: Self.grip, in: state), let selection {
      gesture = Gesture()
      let edit = Self.resizing(editor.node, in: selection.frame, by: selection.matrix.inverse.project(start * scale))
      return (editor.selection, following(from: start, under: selection.matrix, edit))
    }
    let hit = layer(at: start, in: editor, pose: pose, where: \.isDrawn)
    // Zoomed in, a lone layer leaves nothing else to take hold of.
    if state.viewport.zoom > 1 && (hit == nil || !editor.document.content.isGroup) {
      gesture = Gesture(clicked: hit)
      return (editor.selection, { [self] in .showPortion(state.viewport.moved(by: share(at: start) - share(at: $0))) })
    }
    guard let hit else { return nil }
    // A group that was selected in the list is dragged as a whole.
    if editor.path.isEmpty || editor.node.path(of: hit.id) == nil { editor.selection = hit.id }
    let position = editor.node.position
    let center = editor.selectionBounds.center
    let pixel = (hit.matrix.inverse.project([1, 0]) - hit.matrix.inverse.project(.zero)).length
    let tolerance = 0.7 * Self.grip * scale * pixel
    gesture = Gesture(clicked: hit, center: center - position)
    let update = following(from: start, under: hit.matrix) { distance in
      var step = distance.rounded(.toNearestOrEven)
      for axis in 0..<2 where abs(center[axis] + step[axis]) <= tolerance { step[axis] = -center[axis] }
      return .move(to: position + step)
    }
    return (editor.selection, update)
  }

  /// The text that is being typed, and the way from its own points to the window's pixels.
  func typing(in state: StudioState) -> (entry: TextEntry, block: TextBlock, matrix: Matrix)? {
    guard let entry = state.controls.state.entry(in: .text), let selection,
      let block = state.editor.textBlock(entry.text, width: selection.frame.size.width)
    else { return nil }
    return (entry, block, selection.matrix * Matrix(translation: selection.frame.min))
  }

  /// If the point is on the text that is being typed, a way to find the caret's place for any point.
  func caretFinder(at point: Point, in state: StudioState) -> ((Point) -> Int)? {
    guard pointer != nil, let (_, block, matrix) = typing(in: state),
      Rect(size: block.size).contains(matrix.inverse.project(point * scale))
    else { return nil }
    return { block.offset(nearest: matrix.inverse.project($0 * scale)) }
  }

  private func isAtHandle(_ point: Point, reach: Double, in state: StudioState) -> Bool {
    showsSelection(in: state) && selection?.corners.contains { ($0 / scale - point).length <= reach } == true
  }

  /// - Parameter edit: Given how far the pointer has gone, in the plane of the layer.
  private func following(from start: Point, under matrix: Matrix, _ edit: @escaping (Point) -> Edit) -> (Point) ->
    Action?
  {
    { [scale] point in
      let distance = matrix.inverse.project(point * scale) - matrix.inverse.project(start * scale)
      return distance.sum().isFinite ? .edit(edit(distance)) : nil
    }
  }

  /// The opposite corner stays put. A plate takes any shape, but snaps to the one that it had.
  private static func resizing(_ node: SceneNode, in frame: Rect, by corner: Point) -> (Point) -> Edit {
    let size = frame.size.diagonal
    let diagonal = size.replacing(with: -size, where: corner .< frame.center)
    // A layer grows about the middle of its padding.
    let padding = Point(node.padding.trailing - node.padding.leading, node.padding.bottom - node.padding.top)
    return { distance in
      let factors = pointwiseMax(1 + distance / diagonal, Point(repeating: 0.02))
      if node.isPlate && abs(factors.x - factors.y) > 0.06 {
        return .resize(to: size * factors, position: node.position + (factors - 1) * (diagonal + padding) / 2)
      }
      let factor = max(1 + (distance * diagonal).sum() / (diagonal * diagonal).sum(), 0.02)
      return .scale(by: factor, position: node.position + (factor - 1) * (diagonal + padding) / 2)
    }
  }
}
