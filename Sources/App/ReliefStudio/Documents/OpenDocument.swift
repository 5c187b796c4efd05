import ReliefScene
import ReliefSystem
import ReliefUI
import Synchronization

/// Something that is open in the window: its history, where it came from, and which versions of it are in files.
struct OpenDocument {
  struct ID: Hashable, Sendable {
    private static let count: Atomic<Int> = Atomic(0)
    private let number: Int = count.add(1, ordering: .relaxed).newValue
  }

  /// What Ctrl+S does.
  enum Saving {
    /// Makes a new file each time, as for whatever was dropped or named on the command line.
    case copies
    /// Makes a file, which is updated from then on.
    case firstFile
    case inPlace

    /// For a file that the user chose, which is theirs to save in place if it is a scene.
    static func chosen(_ source: SceneSource) -> Saving { source.isArtwork ? .firstFile : .inPlace }
  }

  private(set) var id: ID = ID()
  /// Nil for work that was typed or recovered, and has no file yet.
  private(set) var source: SceneSource?
  var saving: Saving
  var history: History
  var watch: FileWatch = FileWatch()
  /// Versions that were saved in other files.
  var copies: [SceneDocument] = []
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

  init(_ editor: Editor, from source: SceneSource?, saving: Saving) {
    self.source = source
    self.saving = saving
    history = History(editor)
    original = editor.document
  }

  init(_ loaded: Loaded, saving: Saving) throws(ReliefError) {
    self.init(try loaded.result.get(), from: loaded.source, saving: saving)
    watch = loaded.watch
    version = loaded.version
  }

  init(waitingFor source: SceneSource) {
    var note = SceneNode(.text("Opening \(source.title)…"))
    note.fill = .color(SceneColor(.secondary))
    self.init(Editor(SceneDocument(content: note)), from: nil, saving: .copies)
    givenName = source.title
    isWaiting = true
  }

  var scene: SceneDocument { history.present.document }
  var isUnsaved: Bool { scene != original && !copies.contains(scene) && !isDiscarded }
  var isBuiltIn: Bool { if case .builtIn = source { true } else { false } }

  /// A text goes by what it says now.
  var name: String {
    if let name = givenName ?? (source?.file != nil || isBuiltIn ? source?.title : nil) { return name }
    return scene.content.firstText.flatMap { scene.content[$0].text?.quotedBriefly } ?? "Untitled"
  }

  /// The file that saving updates. Not one that holds changes which were never read, and would be lost.
  var ownFile: String? {
    guard saving == .inPlace, let path = source?.file else { return nil }
    return [version, nil].contains(FileVersion(of: path)) ? path : nil
  }

  /// The same work as a document of its own, which is in no file.
  func detached(as name: String) -> OpenDocument {
    var document = OpenDocument(history.present, from: nil, saving: .firstFile)
    document.givenName = name
    document.original = nil
    document.watch = watch
    return document
  }

  /// It has just been saved as that file.
  mutating func become(_ path: String) {
    source = .sceneFile(path)
    saving = .inPlace
    givenName = nil
    original = scene
    version = FileVersion(of: path)
    copies = []
    watch.reset()
    watch.add([path])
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
