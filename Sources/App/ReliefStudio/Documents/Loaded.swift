import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefUI

/// A source as it was read from the disk, with its artwork in hand.
struct Loaded: Sendable {
  let source: SceneSource
  let result: Result<SceneDocument, ReliefError>
  let warnings: [ReliefError]
  let openedArtwork: OpenedArtwork = OpenedArtwork()
  /// From before the reading began, so that a save made meanwhile is not missed.
  let watch: FileWatch

  /// - Parameter files: Those that it is already known to draw from.
  init(_ source: SceneSource, options: ArtworkOptions, background: SceneColor?, files: [String] = []) {
    var watch = FileWatch()
    watch.add(files + [source.file].compactMap { $0 })
    self.source = source
    result = Result { [openedArtwork] () throws(ReliefError) -> SceneDocument in
      var document = try source.load(options)
      document.background = background ?? document.background
      watch.add(document.files)
      var page = document.page
      page.openedArtwork = openedArtwork
      // This opens its artwork and lays out its text, and refuses a frame of too much work.
      _ = try page.compose(pose: .rest, pixels: PixelSize(covering: Page.defaultSize.diagonal))
      return document
    }
    self.watch = watch
    warnings = (try? result.get())?.warnings ?? []
  }
}
