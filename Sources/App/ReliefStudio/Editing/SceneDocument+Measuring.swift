import ReliefGraphics
import ReliefScene
import ReliefUI

extension SceneDocument {
  /// The style inside a node, whether it sets that itself or inherits it.
  func style(at path: NodePath) -> SceneStyle {
    (0...path.count).reduce(SceneStyle()) { $0.applying(content[path.prefix($1)]) }
  }

  /// Where a node lies at rest, in points from the centre of the canvas: around all that it draws.
  func bounds(of path: NodePath, openedArtwork: OpenedArtwork) -> Rect {
    measure(page { $0.starts(with: path) && content[$0].isDrawn }, openedArtwork: openedArtwork) {
      $0.regions.map(\.corners)
    }
  }

  /// Likewise around the shapes themselves, which may not fill their frames.
  func inkBounds(openedArtwork: OpenedArtwork) -> Rect {
    measure(page, openedArtwork: openedArtwork) {
      // Measuring is too slow for every layer of a large scene.
      let isFew = $0.list.items.count <= 16
      return $0.list.items.compactMap { item in
        guard case .layer(let layer) = item else { return nil }
        return (isFew ? layer.shape.inkBounds : layer.shape.bounds).corners.map(layer.projection.matrix.project)
      }
    }
  }

  private func measure(_ page: Page, openedArtwork: OpenedArtwork, outlines: (Composition) -> [[Point]]) -> Rect {
    let canvas = PixelSize(covering: (size ?? Page.defaultSize).diagonal)
    var page = page
    page.size = Size(canvas.diagonal)
    page.openedArtwork = openedArtwork
    let found = (try? page.compose(pose: .rest, pixels: canvas)).map(outlines) ?? []
    return found.reduce(Rect.zero) { $0.union(Rect(around: $1)) }.moved(by: -canvas.diagonal / 2)
  }

  /// A node by itself and in the middle, with all that it inherits.
  func isolating(_ path: NodePath) -> SceneDocument {
    let style = style(at: path)
    var alone = SceneDocument(size: size, background: background, content: content[path])
    alone.content.offset = .zero
    alone.content.font = style.font
    alone.content.fill = style.fill
    alone.content.shadows = style.shadows
    alone.content.depth = style.depth
    alone.content.light = style.light
    return alone
  }
}

extension Region {
  /// In the picture's pixels, clockwise from the top left.
  var corners: [Point] { frame.corners.map(matrix.project) }
}
