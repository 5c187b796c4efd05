import ReliefGraphics
import ReliefSystem

/// The reasons for which artwork of any format is refused.
extension InputFile {
  var cutOff: ReliefError {
    ReliefError(file: path, "the file is cut off before its end", fix: "Download, copy or export it again.")
  }

  func damaged(_ detail: String, as format: String) -> ReliefError {
    ReliefError(file: path, "this \(format) file is damaged (\(detail))", fix: "Export it again.")
  }

  func unknown(_ finding: String? = nil) -> ReliefError {
    ReliefError(
      file: path, finding.map { "\($0), which Relief cannot read" } ?? "this is not artwork that Relief can read",
      fix: "Export it as SVG, PNG, JPEG or WebP.")
  }

  func blank(isFlat: Bool) -> ReliefError {
    ReliefError(
      file: path, "the artwork is blank, as \(isFlat ? "it is all one colour" : "nothing in it is visible")",
      fix: isFlat
        ? "Draw a shape on it, or set its mask to \"alpha\" to use the whole rectangle."
        : "Check that its layers are shown and lie on the page, and export it again.")
  }

  /// Checks the size that a header claims, before anything is decoded.
  func check(_ size: PixelSize, as format: String) throws(ReliefError) {
    guard size.width > 0, size.height > 0 else { throw damaged("its header gives no size", as: format) }
    guard size.width <= Limits.artworkPixels / size.height else {
      throw tooLarge(size, limit: "\(Limits.artworkPixels / 1_000_000) megapixels")
    }
    // libpng's own limit, and more than the other formats can express.
    guard max(size.width, size.height) <= 1_000_000 else { throw tooLarge(size, limit: "1,000,000 pixels on a side") }
  }

  private func tooLarge(_ size: PixelSize, limit: String) -> ReliefError {
    ReliefError(
      file: path, "the artwork is \(size.width)×\(size.height) pixels, over the limit of \(limit)",
      fix: "Scale it down.")
  }
}
