import ReliefGraphics
import ReliefPNG
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWriters

extension Export {
  /// Only a PNG is written in bands. For the others, a few whole pictures must fit in memory.
  private static let wholeMegapixels: Int = 40

  func writePNG(_ job: Job) throws(ReliefError) -> String? {
    let list = try frame()
    let file = try AtomicFile(path)
    try list.writePNG(to: file, pose: pose, renderer: job.renderer, advance: job.advance)
    try file.commit()
    return nil
  }

  func writeJPEG(_ job: Job) throws(ReliefError) -> String? { try writeStill(as: .jpeg, keepingAlpha: false, job) }
  func writeWebP(_ job: Job) throws(ReliefError) -> String? { try writeStill(as: .webP, keepingAlpha: true, job) }

  var isClear: Bool { document.background.color.rgba.alpha < 1 }

  /// What a format without full transparency is laid on, if anyone has said.
  func chosenMatte() throws(ReliefError) -> SceneColor? {
    guard matte == nil || isClear else {
      throw ReliefError(file: path, "a matte is for a clear background", fix: "Leave it out, or make it one.")
    }
    return isClear ? matte ?? document.export.matte : nil
  }

  func wholePixels() throws(ReliefError) -> PixelSize {
    let pixels = try pixels()
    guard pixels.area <= Self.wholeMegapixels * 1_000_000 else {
      throw ReliefError(
        file: path, "it is larger than the limit of \(Self.wholeMegapixels) megapixels for a loop, JPEG or WebP",
        fix: "Choose a smaller size or scale.")
    }
    return pixels
  }

  /// Throws if the smallest attempt is still over the budget.
  /// - Returns: What was chosen, if there is a budget.
  func report(bytes: Int, at settings: String) throws(ReliefError) -> String? {
    guard let budget else { return nil }
    guard bytes <= budget else {
      throw ReliefError(
        file: path, "it cannot fit in \(budget.asFileSize): it needs \(bytes.asFileSize) at \(settings)",
        fix: "Allow more, or choose a smaller picture.")
    }
    let size = try pixels()
    return "\(bytes.asFileSize) at \(size.width)x\(size.height), \(settings)"
  }

  private func writeStill(as still: StillFormat, keepingAlpha: Bool, _ job: Job) throws(ReliefError) -> String? {
    let matte = try keepingAlpha || !isClear && matte == nil ? nil : chosenMatte() ?? .white
    let page = document.page(on: matte ?? document.background)
    let list = try page.compose(pose: pose, pixels: wholePixels(), scale: pixelsPerPoint).list
    let file = try AtomicFile(path)
    var picture = job.renderer.picture(of: list)
    if let matte { picture = picture.laid(on: matte.color.rgba.over(.white)) }
    var left = 1.0
    let (bytes, quality) = try still.file(of: picture, within: budget ?? .max) { () throws(ReliefError) in
      left *= 0.7
      try job.advance(to: 1 - left)
    }
    let report = try report(bytes: bytes.count, at: "quality \(quality) of 100")
    try file.write(bytes)
    try job.advance(to: 1)
    try file.commit()
    return report
  }
}

extension SceneDocument {
  /// The pixels to a point that give a picture the width that the scene has saved.
  package var exportScale: Double {
    export.width.map { $0 / canvasSize.width } ?? 1
  }

  /// The size of the scene's picture: the one chosen, or else its own at so many pixels to a point.
  package func pixelSize(_ chosen: PixelSize? = nil, scale: Double) throws(ReliefError) -> PixelSize {
    let sides = (canvasSize.diagonal * scale).rounded(.toNearestOrEven)
    return try PixelSize(picture: chosen?.diagonal ?? pointwiseMax(sides, .one))
  }
}
