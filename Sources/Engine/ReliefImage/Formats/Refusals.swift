import ReliefGraphics
import ReliefSystem

/// The reasons for which artwork of any format is refused.
extension ArtworkFile {
  var cutOff: ReliefError {
    ReliefError(file: path, "the file is cut off before its end", fix: "Download, copy or export it again.")
  }

  func damaged(_ detail: some StringProtocol, at place: String? = nil) -> ReliefError {
    let cause = "this \(format.rawValue) file is damaged (\(detail.prefix(200)))"
    return ReliefError(file: path, place: place, cause, fix: "Export it again.")
  }

  /// - Parameter excess: Words that follow "this SVG file".
  func tooMuch(_ excess: String) -> ReliefError {
    let fix = format == .svg ? "Simplify it, or export a PNG." : "Scale it down."
    return ReliefError(file: path, "this \(format.rawValue) file \(excess)", fix: fix)
  }

  func blank(isFlat: Bool) -> ReliefError {
    ReliefError(
      file: path, "the artwork is blank, as \(isFlat ? "it is all one colour" : "nothing in it is visible")",
      fix: isFlat
        ? "Draw a shape on it, or set its mask to \"alpha\" to use the whole rectangle."
        : "Check that its layers are shown and lie on the page, and export it again.")
  }

  /// Checks the size that a header claims, before anything is decoded.
  func check(_ size: PixelSize) throws(ReliefError) {
    if let excess = size.excess { throw ReliefError(file: path, "the artwork is \(excess)", fix: "Scale it down.") }
  }
}

extension ReliefError {
  static func notArtwork(_ path: String, finding: String? = nil) -> ReliefError {
    ReliefError(
      file: path, finding.map { "\($0), which Relief cannot read" } ?? "this is not artwork that Relief can read",
      fix: "Export it as SVG, PDF or PNG.")
  }

  /// The same fault, laid at the door of that file.
  func about(_ path: String) -> ReliefError { ReliefError(file: path, place: place, cause, fix: fix) }
}

extension PixelSize {
  /// This size and the limit on artwork that it breaks, in words, or nil if it breaks none.
  var excess: String? {
    let words = "\(width)×\(height) pixels, over the limit of"
    if width > Limits.artworkPixels / max(height, 1) {
      return "\(words) \(Limits.artworkPixels / 1_000_000) megapixels"
    }
    // libpng's own limit, and more than the other formats can express.
    return max(width, height) > 1_000_000 ? "\(words) 1,000,000 pixels on a side" : nil
  }
}
