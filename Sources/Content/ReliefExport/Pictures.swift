import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

extension SceneDocument {
  /// The size of the scene's picture: the one chosen, or else its own at so many pixels to a point.
  package func pixelSize(_ chosen: PixelSize? = nil, scale: Double) throws(ReliefError) -> PixelSize {
    let sides = ((size ?? Page.defaultSize).diagonal * scale).rounded(.toNearestOrEven)
    return try PixelSize(picture: chosen?.diagonal ?? pointwiseMax(sides, .one))
  }
}
