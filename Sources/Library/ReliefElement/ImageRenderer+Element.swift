@_exported import Relief
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefWeb

extension ImageRenderer {
  /// Writes the view as a live web element, which rests at this renderer's pose.
  /// - Parameters:
  ///   - path: A name that ends in ".js" gives a script and its types, and any other a whole page.
  ///   - tag: The element's name. By default it is "relief-" and the file's name.
  /// - Returns: For a script, the lines to paste into a page.
  /// - Throws: As `writePNG(to:)` does, or if the view has an effect or a motion that an element cannot show.
  @discardableResult
  public func writeElement(to path: String, tag: String? = nil) throws(ReliefError) -> String? {
    let size = Size(try compose().size.diagonal / scale)
    let source = WebSource(page, size: size, rest: Pose(roll: roll, pitch: pitch)) {
      [screen] page, pose, layOut throws(ReliefError) in try page.hosted(at: pose, size: screen, layOut)
    }
    var settings = SceneExport()
    settings.tag = tag
    return try WebElement(source, file: path, settings: settings).write()
  }
}
