import ReliefScene
import ReliefSystem
import ReliefUI
import Synchronization

/// Something that is open in the window: its history, where it came from, and whether it is saved.
struct OpenDocument {
  struct ID: Hashable, Sendable {
    private static let count: Atomic<Int> = Atomic(0)
    private let number: Int = count.add(1, ordering: .relaxed).newValue
  }

  static let sample: String = "Hello"

  private(set) var id: ID = ID()
  /// Nil for work that was typed or recovered, and has no file yet.
  private(set) var source: SceneSource?
  var history: History
  var watch: FileWatch = FileWatch()
  /// Whether it is being put together from layers, so that dropped artwork joins it.
  var isComposed: Bool = false
  var offersRelinking: Bool = true
  var isDiscarded: Bool = false
  /// Whether it only stands in for the first document, which is slow to open.
  private(set) var isWaiting: Bool = false

  /// What the source holds, and the state of its file when that was read or written.
  @Boxed private var original: SceneDocument?
  private var version: FileVersion?
  private var givenName: String?

  init(_ editor: Editor, from source: SceneSource?) {
    self.source = source
    history = History(editor)
    original = editor.document
  }

  init(_ loaded: Loaded) throws(ReliefError) {
    self.init(try loaded.result.get(), from: loaded.source)
    watch = loaded.watch
    version = loaded.version
  }

  init(waitingFor source: SceneSource) {
    var note = SceneNode(.text("Opening \(source.title)…"))
    note.fill = .color(SceneColor(.secondary))
    self.init(Editor(SceneDocument(content: note)), from: nil)
    givenName = source.title
    isWaiting = true
  }

  var scene: SceneDocument { history.present.document }
  var isUnsaved: Bool { scene != original && !isDiscarded }
  var isBuiltIn: Bool { if case .builtIn = source { true } else { false } }

  /// The one that it was opened in.
  var firstLook: Look? { original?.look }
  /// Whether it is a new document that still has the word it began with, and no more.
  var isSample: Bool { source == nil && scene.content.text == Self.sample && scene.wallpaper?.file == nil }

  /// A text goes by what it says now.
  var name: String {
    if let name = givenName ?? (source?.file != nil || isBuiltIn ? source?.title : nil) { return name }
    return scene.content.firstText.flatMap { scene.content[$0].text?.quotedBriefly } ?? "Untitled"
  }

  /// The file that saving updates. Not one that holds changes which were never read, and would be lost.
  var ownFile: String? {
    guard case .sceneFile(let path) = source, Files.kind(of: path) ?? .file == .file else { return nil }
    return [version, nil].contains(FileVersion(of: path)) ? path : nil
  }

  /// The same work as a document of its own, which is in no file.
  func detached(as name: String) -> OpenDocument {
    var document = OpenDocument(history.present, from: nil)
    document.givenName = name
    document.original = nil
    document.watch = watch
    return document
  }

  /// It has just been saved as that file.
  mutating func become(_ path: String) {
    source = .sceneFile(path)
    givenName = nil
    original = scene
    version = FileVersion(of: path)
    watch.reset()
    watch.add([path])
  }

  /// Undo does not forget an export, since its file stays.
  mutating func remember(_ export: SceneExport) {
    var exports = scene.exports
    if let index = exports.firstIndex(where: { $0.file == export.file }) {
      exports[index] = export
    } else {
      exports = exports.suffix(SceneExport.mostRemembered - 1) + [export]
    }
    history.amend { $0.document.exports = exports }
  }

  /// Takes what the source now holds.
  mutating func reload(_ loaded: Loaded) throws(ReliefError) {
    watch = loaded.watch
    let fresh = try loaded.result.get()
    version = loaded.version
    redraw(from: fresh.artwork)
    guard let before = exchange(&original, with: fresh.document), fresh.document != before else { return }
    guard loaded.source.isArtwork else { return history.replaceScene(with: fresh) }
    // Changed artwork gets its new shape throughout the history, and the edits stay.
    history.rewrite { editor in
      guard editor.document != before else { return editor = fresh }
      let changed = fresh.document.content
      editor.needsRefit = true
      editor.document.content.changeAll { node in
        guard node.kind == changed.kind, let frame = node.frame, let shape = changed.frame else { return }
        node.frame = shape * frame.max() / shape.max()
      }
    }
  }

  /// Forgets the artwork that was read before. What has gone gets a placeholder.
  mutating func redraw(from artwork: OpenedArtwork = OpenedArtwork()) {
    let missing = Set(history.present.missingFiles + scene.files).filter { !Files.exists($0) }.sorted()
    history.rewrite { editor in
      editor.artwork = artwork
      editor.missingFiles = missing
    }
  }

  /// The last resort, when no file will take it.
  func report(unsavedBecause error: ReliefError) {
    Console.report(error)
    Console.report("the work on \(name) could not be saved, so here it is:")
    Console.report(scene.json(savedIn: "/"))
  }
}
