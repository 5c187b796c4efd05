import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// Where things lie at rest, in points from the centre of the canvas.
extension Editor {
  var canvas: Point { (document.size ?? Page.defaultSize).diagonal }
  var selectionBounds: Rect { bounds(of: node) }
  var contentBounds: Rect { roomy.bounds(of: document.content) }

  /// The content alone, with no text wrapped for want of room.
  var roomy: Editor {
    var roomy = self
    roomy.document.wallpaper = nil
    guard document.content.isComposition || document.content.isTypeset else { return roomy }
    roomy.document.size = Size(width: 1e6, height: 1e6)
    if document.content.isComposition { roomy.document.content.frame = roomy.canvas }
    return roomy
  }

  /// The scene as it is shown, with a region around each of the chosen nodes.
  func page(marking isMarked: (SceneNode) -> Bool) -> Page {
    var page = document.withPlaceholders(for: missingFiles).page(marking: isMarked)
    page.openedArtwork = artwork
    return page
  }

  /// Around all that a node draws.
  func bounds(of node: SceneNode) -> Rect {
    let inside = Set(node.flattened.map(\.id))
    return frames { $0.isDrawn && inside.contains($0.id) }.reduce(Rect.zero) { $0.union($1) }
  }

  func frames(where isWanted: (SceneNode) -> Bool) -> [Rect] {
    ((try? composition(marking: isWanted))?.regions ?? []).map { around($0.corners) }
  }

  /// Around the shapes themselves, which may not fill their frames.
  var inkBounds: Rect {
    let layers = (try? composition())?.list.layers ?? []
    return layers.reduce(Rect.zero) { all, layer in
      // Measuring is too slow for every layer of a large scene.
      let ink = layers.count <= 16 ? layer.shape.inkBounds : layer.shape.bounds
      return all.union(around(ink.corners.map(layer.projection.matrix.project)))
    }
  }

  func composition(marking isMarked: (SceneNode) -> Bool = { _ in false }) throws(ReliefError) -> Composition {
    var page = page(marking: isMarked)
    page.size = Size(pixels.diagonal)
    return try page.compose(pose: .rest, pixels: pixels)
  }

  private var pixels: PixelSize { PixelSize(covering: canvas) }

  private func around(_ points: [Point]) -> Rect { Rect(around: points).moved(by: -pixels.diagonal / 2) }
}

extension Region {
  /// In the picture's pixels, clockwise from the top left.
  var corners: [Point] { frame.corners.map(matrix.project) }
}
