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

  /// - Parameters:
  ///   - unknown: The features of an SVG file that cannot be drawn.
  ///   - missing: The links that cannot be followed.
  func warnings(unknown: [String], missing: [String]) -> [ReliefError] {
    func list(_ names: [String]) -> String {
      names.prefix(3).map { $0.prefix(80) }.joined(separator: ", ") + (names.count > 3 ? " and more" : "")
    }
    let features = ReliefError(
      file: path, "parts of it may be missing or black, as Relief cannot draw \(list(unknown))",
      fix: "Export it as plain SVG, or as a PNG.")
    let links = ReliefError(
      file: path, "parts of it are missing, as it links to \(list(missing))",
      fix: "Embed what it links to, or put that in its folder.")
    return (unknown.isEmpty ? [] : [features]) + (missing.isEmpty ? [] : [links])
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
      fix: "Export it as SVG, PNG, JPEG or WebP.")
  }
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
