import ReliefGraphics
import ReliefPNG
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI

extension Export {
  func writePicture(advance: (Double) throws(ReliefError) -> Void, isCancelled: @escaping () -> Bool)
    throws(ReliefError)
  {
    let list = try frame()
    let file = try AtomicFile(path)
    let renderer = Renderer(threads: threads)
    renderer.isCancelled = isCancelled
    try list.writePNG(to: file, pose: pose, renderer: renderer, advance: advance)
    try file.commit()
  }
}

extension SceneDocument {
  /// The pixels to a point that give a picture the width that the scene has saved.
  package var exportScale: Double {
    if case .width(let width) = export.size { width / (size ?? Page.defaultSize).width } else { 1 }
  }

  /// The size of the scene's picture: the one chosen, or else its own at so many pixels to a point.
  package func pixelSize(_ chosen: PixelSize? = nil, scale: Double) throws(ReliefError) -> PixelSize {
    let sides = ((size ?? Page.defaultSize).diagonal * scale).rounded(.toNearestOrEven)
    return try PixelSize(picture: chosen?.diagonal ?? pointwiseMax(sides, .one))
  }
}
