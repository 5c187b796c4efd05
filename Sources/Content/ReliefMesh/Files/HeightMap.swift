import ReliefGraphics
import ReliefSystem

/// A frame's heights from straight above, pixel for pixel with its picture.
package struct HeightMap {
  /// The most pixels that the page or the solids may cover, since all of them are held at once.
  private static let mostPixels: Int = 4_096 * 4_096

  /// 16-bit grey, from black at the lowest to white at the highest.
  package let png: [UInt8]
  /// How far that is, in pixels.
  package let range: Double

  /// - Parameter list: At the rest pose.
  package init(of list: DisplayList) throws(ReliefError) {
    let plan = try Plan(list, keepingSlab: false)
    guard max(list.size.rect.area, plan.box.area) <= Double(Self.mostPixels) else {
      throw ReliefError(
        "a height map may have \(Self.mostPixels.grouped) pixels at most", fix: "Choose a smaller size.")
    }
    try plan.checkWork()
    let corner = plan.projection.matrix.project(plan.region.origin).rounded(.toNearestOrEven)
    let page = PixelRect(covering: list.size.rect.moved(by: -corner))
    let heights = plan.heights.cropped(to: page, outside: 0)
    let (low, high) = (heights.pixels.min() ?? 0, heights.pixels.max() ?? 0)
    let gain = high > low ? 65_535 / Double(high - low) : 0
    range = Double(high - low)
    png = [UInt8](pngOfSize: list.size, isGray: true) { UInt32((Double(heights[$0, $1] - low) * gain).rounded()) }
  }
}
