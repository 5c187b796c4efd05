import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWeb

extension Export {
  package var isScript: Bool { Files.suffix(of: path) == "js" }

  /// - Returns: For a script, the lines to paste into a page.
  func writeWeb(_ job: Job) throws(ReliefError) -> String? {
    let points = size.map { Size($0.diagonal / pixelsPerPoint) } ?? Page.defaultSize
    let source = WebSource(document, size: points, rest: pose)
    let element = try WebElement(source, file: path, settings: document.export, advance: job.advance)
    try job.advance(to: 1)
    return try element.write()
  }
}
