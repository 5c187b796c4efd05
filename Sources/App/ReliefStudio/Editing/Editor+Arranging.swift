import ReliefGraphics
import ReliefScene

/// Putting artwork and text together, as a logo goes with its wordmark.
extension Editor {
  /// Whether the layers are artwork and text, with some of each and nothing else.
  var canArrange: Bool {
    document.content.isComposition && !images.isEmpty && !texts.isEmpty
      && images.count + texts.count == document.content.children.count
  }

  func suitsSideBySide(_ canvas: Point) -> Bool { canArrange && canvas.x >= 2 * canvas.y }

  /// The texts go in a column, beside or under a row of the artwork, which is sized to suit them.
  mutating func arrange(_ arrangement: SceneLayout.Arrangement) {
    guard canArrange else { return }
    document.layout.arrangement = arrangement
    let sideBySide = arrangement == .sideBySide
    let heights = texts.map { box(of: $0).size.height }
    let line = heights.max() ?? 0
    let column = heights.reduce(0, +)
    let height = sideBySide ? max(1.5 * line, column) : 2.75 * line
    var rowWidth = 0.0
    for index in images {
      // Artwork that is itself a long word is no higher than the line.
      let size = box(of: index).size
      let factor = min(height / size.height, max(1.6 * height / size.width, 0.7 * line / size.height))
      scaleNode(at: [index], by: factor)
      rowWidth += box(of: index).size.width + 0.3 * line
    }
    var left = sideBySide ? -rowWidth : (0.3 * line - rowWidth) / 2
    for index in images {
      let size = box(of: index).size
      place(index, at: Point(left, sideBySide ? -size.height / 2 : -size.height - 0.12 * line))
      left += size.width + 0.3 * line
    }
    var top = sideBySide ? -column / 2 : 0
    for (index, height) in zip(texts, heights) {
      place(index, at: Point(sideBySide ? 0 : -box(of: index).size.width / 2, top))
      top += height
    }
    if document.layout.canvas == .exact { return fitContent(into: canvas, enlarges: true) }
    document.layout.canvas = .fit
    refit()
  }

  private var texts: [Int] { document.content.children.indices.filter { document.content[[$0]].text != nil } }
  private var images: [Int] { document.content.children.indices.filter { document.content[[$0]].isImage } }

  /// Less the empty margins that its padding trims.
  private func box(of index: Int) -> Rect {
    let bounds = roomy.bounds(of: document.content.children[index])
    let padding = document.content.children[index].padding
    return Rect(
      min: bounds.min - [padding.leading, padding.top], max: bounds.max + [padding.trailing, padding.bottom])
  }

  private mutating func place(_ index: Int, at corner: Point) {
    let step = (corner - box(of: index).min).rounded(.toNearestOrEven)
    document.content.children[index].position += step
  }
}
