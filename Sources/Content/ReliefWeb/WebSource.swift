import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

/// What an element shows: a scene, or a program's view.
package struct WebSource {
  /// Readies a page's views for a pose, and then lets `layOut` have it.
  package typealias Host = (Page, Pose, _ layOut: (Page) throws(ReliefError) -> Composition) throws(ReliefError) ->
    Composition

  /// If it follows CSS's `color`, it is here twice: in black, and in white.
  let pages: [Page]
  /// In points.
  let size: Size
  let rest: Pose
  /// Nil for a scene, which has no state, and whose numbers are known to follow the tilt evenly.
  let host: Host?

  package init(_ page: Page, size: Size, rest: Pose, host: @escaping Host) {
    (pages, self.size, self.rest, self.host) = ([page], size, rest, host)
  }

  /// `size` is for a scene that has none.
  package init(_ document: SceneDocument, size: Size, rest: Pose) {
    let isThemed = document.content.contains { $0.fill == .current }
    pages = (isThemed ? [SceneColor.black, .white] : [.black]).map { color in
      var colored = document
      colored.content.changeAll { if $0.fill == .current { $0.fill = .color(color) } }
      return colored.page
    }
    (self.size, self.rest, host) = (document.size ?? size, rest, nil)
  }

  /// One of its pages, laid out with `scale` pixels in a point.
  func compose(_ page: Page, at pose: Pose, scale: Double, listingTransforms: Bool) throws(ReliefError) -> Composition {
    let pixels = PixelSize(covering: size.diagonal * scale)
    func layOut(_ page: Page) throws(ReliefError) -> Composition {
      guard listingTransforms else { return try page.compose(pose: pose, pixels: pixels, scale: scale) }
      return try page.composeListingTransforms(pose: pose, pixels: pixels, scale: scale)
    }
    return if let host { try host(page, pose, layOut) } else { try layOut(page) }
  }
}
