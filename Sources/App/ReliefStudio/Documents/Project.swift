import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

/// Something that is open in the window: its editor, where it came from, and how much of the work on it is saved.
final class Project {
  /// What Ctrl+S does.
  enum Saving {
    /// Makes a new file each time, as for whatever was dropped or named on the command line.
    case copies
    /// Makes a file, which is updated from then on.
    case firstFile
    case inPlace
  }

  let editor: Editor
  private(set) var source: SceneSource
  var saving: Saving
  var watch: FileWatch = FileWatch()
  /// The locked pose, which is saved with it but is no edit.
  var pose: Pose?
  /// One that its file has asked for, and that the window has yet to take.
  var poseToShow: Pose?
  /// Whether it is being put together from layers, so that dropped artwork joins it.
  var isComposed: Bool = false
  /// The name of work that was recovered, and so has no file of its own.
  var recoveredName: String?

  /// What the source holds.
  private var opened: SceneDocument?
  private var openedPose: Pose?
  private var copies: [SceneDocument] = []
  /// Work that reloads replaced before it was saved.
  private var displaced: [SceneDocument] = []
  private var unsavedCache: (revision: Int, versions: [SceneDocument])?
  private var pageCache: (revision: Int, page: Page)?

  init(_ document: SceneDocument, from source: SceneSource, saving: Saving, fitting: Editor.Fitting, isUntuned: Bool) {
    self.source = source
    self.saving = saving
    var document = document
    openedPose = document.pose.take()
    poseToShow = openedPose
    editor = Editor(document, fitting: fitting, isUntuned: isUntuned)
    opened = document
  }

  /// A text goes by what it says now.
  var name: String {
    let content = editor.document.content
    guard case .text = source else { return recoveredName ?? source.title }
    return recoveredName ?? content.firstText.flatMap { content[$0].text?.quotedBriefly }
      ?? "Untitled"
  }

  /// With a region around the selection.
  var page: Page {
    if let pageCache, pageCache.revision == editor.revision { return pageCache.page }
    var page = editor.document.page(markingPaths: { $0 == editor.selection })
    page.openedArtwork = editor.openedArtwork
    pageCache = (editor.revision, page)
    return page
  }

  /// What would be lost with the project, oldest first.
  var unsavedVersions: [SceneDocument] {
    if let unsavedCache, unsavedCache.revision == editor.revision { return unsavedCache.versions }
    let all = displaced.filter { $0 != editor.document } + [editor.document]
    let versions = all.filter { $0 != opened && !copies.contains($0) }
    unsavedCache = (editor.revision, versions)
    return versions
  }

  var isEdited: Bool { unsavedVersions.last == editor.document }

  /// The document is in no file at all.
  func markUnsaved() {
    opened = nil
    unsavedCache = nil
  }

  func markCopied(_ version: SceneDocument) {
    copies.append(version)
    unsavedCache = nil
  }

  /// From now on the project is that file.
  func markSaved(as path: String) {
    source = .sceneFile(path)
    saving = .inPlace
    recoveredName = nil
    opened = editor.document
    openedPose = pose
    displaced.removeAll { $0 == opened }
    copies = []
    unsavedCache = nil
    watch = FileWatch()
    watch.add([path] + editor.document.files)
  }

  /// Takes what the source now holds.
  /// - Returns: Whether that replaced unsaved work, which undo brings back.
  func reload(_ fresh: SceneDocument) -> Bool {
    var fresh = fresh
    if fresh.pose != openedPose { poseToShow = fresh.pose }
    openedPose = fresh.pose.take()
    defer { unsavedCache = nil }
    guard let before = opened, fresh != before, source.file != nil else { return false }
    guard !source.isArtwork else {
      reshape(from: before, to: fresh)
      return false
    }
    let wasEdited = isEdited
    if wasEdited && !displaced.contains(editor.document) { displaced.append(editor.document) }
    opened = fresh
    editor.state = Editor.State(document: fresh, fitting: .exact, selection: fresh.content.existing(editor.selection))
    editor.commit()
    return wasEdited
  }

  /// Gives changed artwork its new shape throughout the history, and keeps the edits.
  private func reshape(from before: SceneDocument, to fresh: SceneDocument) {
    opened = fresh
    editor.rewriteHistory { version in
      guard version != before else { return version = fresh }
      version.content.changeAll { node in
        guard node.kind == fresh.content.kind, let frame = node.frame, let shape = fresh.content.frame else { return }
        node.frame = shape * frame.max() / shape.max()
      }
    }
  }
}
