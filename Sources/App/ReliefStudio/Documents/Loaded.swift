import ReliefGraphics
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefUI

/// A source as it was read from the disk, with its artwork in hand.
struct Loaded: Sendable {
  enum Purpose {
    /// What was asked for may be an export of the source.
    case opening(asked: SceneSource, inStudio: Bool)
    case restoring(RecoveryCopy)
    /// Files that were missing before may still be.
    case reloading(OpenDocument.ID, hasMissingFiles: Bool)
    case layer(of: OpenDocument.ID, replacing: NodeID?)
  }

  let source: SceneSource
  let purpose: Purpose
  let result: Result<Editor, ReliefError>
  let warnings: [ReliefError]
  let isPhotograph: Bool
  /// These are from before the reading began, so that a save made meanwhile is not missed.
  let watch: FileWatch
  let version: FileVersion?

  /// - Parameter files: Those that it is already known to draw from.
  init(_ source: SceneSource, for purpose: Purpose, start: StudioStart, watching files: [String] = []) {
    var watch = FileWatch()
    watch.add(files + [source.file].compactMap { $0 })
    self.source = source
    self.purpose = purpose
    version = source.file.flatMap(FileVersion.init)
    let background: Background? = if case .restoring = purpose { nil } else { start.background }
    let allowsMissing = if case .reloading(_, let hasMissing) = purpose { hasMissing } else { true }
    result = Result { () throws(ReliefError) -> Editor in
      var editor = Editor(try source.load(start.options, allowingMissingFiles: allowsMissing))
      if let background { try editor.document.choose(background) }
      editor.missingFiles = editor.document.missingFiles
      for file in editor.document.files {
        watch.add([file] + Artwork.linkedFiles(of: file).map { Files.absolute($0, from: Files.folder(of: file)) })
      }
      // This opens its artwork and lays out its text, and refuses a frame of too much work.
      _ = try editor.page { _ in false }.compose(pose: .rest, pixels: PixelSize(covering: Page.defaultSize.diagonal))
      return editor
    }
    self.watch = watch
    // With this mask, it is then in hand if it becomes the background.
    let whole: Artwork? = if case .artwork(let path) = source { try? Artwork.load(path, mask: .alpha) } else { nil }
    isPhotograph = whole?.palette.isPhotograph == true
    warnings = (try? result.get())?.document.warnings ?? []
  }
}
