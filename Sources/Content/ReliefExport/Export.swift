import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem

/// A scene on its way to a file. It may be run on any thread.
///
/// Its settings start as those that the scene has saved.
package struct Export: Sendable {
  package var document: SceneDocument
  package var path: String
  /// Nil leaves it to the file's extension.
  package var format: Format?
  /// The pose of a still picture, and the one that a page rests at. It starts as the scene's own.
  package var pose: Pose
  /// Nil is the scene's own size times the scale.
  package var size: PixelSize?
  /// Pixels to a point. Nil gives the width that the scene has saved, or else one.
  package var scale: Double?
  /// Makes a PNG animated. The formats that are always animated take the scene's orbit if this is nil.
  package var loop: Orbit?
  /// The most bytes that the file may have. It gives up quality, and a loop frames, to fit.
  package var budget: Int?
  /// What the edges of a GIF, or all of an MP4 or JPEG, are laid on. Nil is the scene's own matte, or else white.
  package var matte: SceneColor?
  package var dialect: SwiftDialect
  package var threads: Int?

  package init(_ document: SceneDocument, to path: String, as format: Format? = nil) {
    self.document = document
    self.path = path
    self.format = format
    pose = document.pose ?? .rest
    budget = document.export.budget
    dialect = (format?.name ?? document.export.format).flatMap(SwiftDialect.init) ?? .relief
  }

  /// Writes the whole file, or else leaves whatever was there untouched.
  /// - Parameters:
  ///   - progress: Told the share that is done, from 0 to 1.
  ///   - isCancelled: Asked often. Once it is true, `ReliefError.cancelled` is thrown.
  /// - Returns: What the user should be told: with a budget, the size and the settings that were chosen.
  ///   For a script, the lines to paste into a page.
  @discardableResult
  package func run(
    progress: @escaping (Double) -> Void = { _ in }, isCancelled: @escaping () -> Bool = { false }
  ) throws(ReliefError) -> String? {
    let loops = loop == nil ? nil : true
    let format = if let format { format } else { try Format(of: path, loops: loops, saved: document.export.format) }
    let job = Job(renderer: Renderer(threads: threads), progress: progress, isCancelled: isCancelled)
    job.renderer.isCancelled = isCancelled
    try Self.refuse(replacing: document.files, with: path)
    do throws(ReliefError) {
      try job.advance(to: 0)
      if format.kind != .scene && format.kind != .code { try frame().checkCharacters() }
      return try format.write(self)(job)
    } catch {
      // A signal stops ffmpeg too, and its complaint is then not the cause.
      throw isCancelled() ? .cancelled : error
    }
  }

  /// Throws if `path` is one of `inputs`, under any name.
  package static func refuse(replacing inputs: [String], with path: String) throws(ReliefError) {
    guard let target = Files.resolved(path), inputs.contains(where: { Files.resolved($0) == target }) else { return }
    throw ReliefError(
      file: path, "the scene is drawn from this file, so it is not written over", fix: "Choose another name.")
  }

  var pixelsPerPoint: Double { scale ?? (size == nil ? document.exportScale : 1) }

  func pixels() throws(ReliefError) -> PixelSize { try document.pixelSize(size, scale: pixelsPerPoint) }

  func frame() throws(ReliefError) -> DisplayList {
    try document.page.compose(pose: pose, pixels: pixels(), scale: pixelsPerPoint).list
  }

  func writeSwift(_ job: Job) throws(ReliefError) -> String? {
    try AtomicFile.write(document.swiftCode(named: Files.stem(of: path), dialect: dialect), to: path)
    return nil
  }

  func writeScene(_ job: Job) throws(ReliefError) -> String? {
    let text = document.json(savedIn: Files.home(of: path))
    // An edit may have taken the scene past a limit. Such a file could never be opened again.
    _ = try SceneDocument(parsing: Array(text.utf8), file: path)
    try AtomicFile.write(text, to: path)
    return nil
  }
}

extension ReliefError {
  package static let cancelled: ReliefError = ReliefError("the export was cancelled, and nothing was written")
}
