import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWeb

extension Export {
  /// What to paste into a page to show the file, if it is a script.
  package var usage: String? { Files.suffix(of: path) == "js" ? WebElement.usage(of: path) : nil }

  func writeWeb(advance: (Double) throws(ReliefError) -> Void) throws(ReliefError) {
    var resting = document
    resting.pose = pose
    let points = size.map { Size($0.diagonal / pixelsPerPoint) } ?? Page.defaultSize
    let element = WebElement(
      try WebScene(resting, size: points, name: Files.stem(of: path), advance: advance), file: path)
    try advance(1)
    try AtomicFile.write(usage == nil ? element.page : element.script, to: path)
  }
}
