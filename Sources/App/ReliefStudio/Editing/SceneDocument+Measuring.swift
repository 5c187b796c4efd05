import ReliefGraphics
import ReliefScene
import ReliefUI

extension SceneDocument {
  /// Where a node lies at rest, in points from the centre of the canvas: around all that it draws.
  func bounds(of path: NodePath, openedArtwork: OpenedArtwork) -> Rect {
    measure(page(markingPaths: { $0.starts(with: path) && content[$0].isDrawn }), openedArtwork: openedArtwork) {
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

  /// With a region around each of the chosen nodes, under the id that `identify` gives it.
  func page(markingPaths isMarked: (NodePath) -> Bool) -> Page {
    var named = self
    named.content.identify()
    let ids = Set(content.paths { _ in true }.filter(isMarked).map { named.content[$0].id })
    return named.page(marking: { ids.contains($0.id) })
  }

  func path(of region: Region) -> NodePath? {
    var named = content
    named.identify()
    return (region.id.base as? NodeID).flatMap(named.path)
  }
}

extension Region {
  /// In the picture's pixels, clockwise from the top left.
  var corners: [Point] { frame.corners.map(matrix.project) }
}
