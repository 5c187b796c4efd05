import ReliefScene
import ReliefSystem
import ReliefUI

/// A source as it was read from the disk, with its artwork in hand.
struct Loaded: Sendable {
  let source: SceneSource
  let result: Result<SceneDocument, ReliefError>
  let shelf: ArtworkShelf = ArtworkShelf()
  /// From before the reading began, so that a save made meanwhile is not missed.
  let watch: FileWatch

  /// - Parameter files: Those that it is already known to draw from.
  init(_ source: SceneSource, artworkOptions: ArtworkOptions, background: SceneColor?, files: [String] = []) {
    var watch = FileWatch()
    watch.add(files + [source.file].compactMap { $0 })
    self.source = source
    result = Result { [shelf] () throws(ReliefError) -> SceneDocument in
      var document = try source.load(artworkOptions)
      document.background = background ?? document.background
      watch.add(document.files)
      var page = document.page
      page.shelf = shelf
      _ = try page.contentSize(pose: .rest, width: nil, height: nil)
      return document
    }
    self.watch = watch
  }
}

/// Something that is open in the window, and the tuning that has been done to it.
final class Project {
  let source: SceneSource
  let editor: Editor
  var watch: FileWatch
  var shelf: ArtworkShelf {
    didSet { made = nil }
  }
  private var made: (document: SceneDocument, page: Page)?

  init(_ loaded: Loaded, document: SceneDocument) {
    source = loaded.source
    editor = Editor(document, isArtwork: source.isArtwork)
    watch = loaded.watch
    shelf = loaded.shelf
  }

  /// A text goes by what it says now.
  var name: String {
    guard case .text = source, case .text(let text, _) = editor.document.content.kind else { return source.title }
    return SceneSource.text(text, font: nil).title
  }

  var page: Page {
    if let made, made.document == editor.document { return made.page }
    var page = editor.document.page
    page.shelf = shelf
    made = (editor.document, page)
    return page
  }
}
