import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// The size and the loop format to export in.
struct ExportChoices {
  static let loopFormats: [(title: String, suffix: String)] = [
    ("APNG", "png"), ("GIF", "gif"), ("WebP", "webp"), ("MP4", "mp4"),
  ]

  /// In pixels. Nil is one to each point, up to 4,096 on the longer side.
  var width: Int?
  var loopFormat: Int = 0

  func size(of document: SceneDocument) -> PixelSize {
    let sides = ((document.size ?? Page.defaultSize).diagonal * scale(of: document)).rounded(.toNearestOrEven)
    return PixelSize(width: max(Int(saturating: sides.x), 1), height: max(Int(saturating: sides.y), 1))
  }

  mutating func setWidth(_ text: String) throws(ReliefError) {
    guard let number = Int(text.filter { !$0.isWhitespace }), (1...Limits.pictureSide).contains(number) else {
      throw ReliefError("that is not a width", fix: "Type a whole number of pixels from 1 to \(Limits.pictureSide).")
    }
    width = number
  }

  func scale(of document: SceneDocument) -> Double {
    let points = (document.size ?? Page.defaultSize).diagonal
    return width.map { Double($0) / points.x } ?? min(1, 4096 / points.max())
  }
}
