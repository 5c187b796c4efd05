import ReliefGraphics
import ReliefScene

/// A scene being tuned, with its history.
///
/// A drag or a spell of typing makes many changes and then one `commit`, and so is undone in one step.
final class Editor {
  private(set) var document: SceneDocument
  /// Whether the scene was made around artwork, and so is always sized to fit it.
  let isArtwork: Bool
  private var committed: SceneDocument
  /// What the file holds.
  private var opened: SceneDocument
  private var exported: [SceneDocument] = []
  /// Tuning that a reload replaced before it was saved.
  private var displaced: SceneDocument?
  private var past: [SceneDocument] = []
  private var future: [SceneDocument] = []

  private static let longestHistory: Int = 200

  init(_ document: SceneDocument, isArtwork: Bool) {
    self.document = document
    committed = document
    opened = document
    self.isArtwork = isArtwork
  }

  /// What would be lost with the editor.
  var unsavedVersions: [SceneDocument] {
    [displaced == document ? nil : displaced, document].compactMap { $0 }.filter {
      $0 != opened && !exported.contains($0)
    }
  }
  var hasUnsavedTuning: Bool { !unsavedVersions.isEmpty }
  var canUndo: Bool { !past.isEmpty || document != committed }
  var canRedo: Bool { !future.isEmpty }

  func markSaved(_ version: SceneDocument) {
    exported = exported.suffix(Self.longestHistory) + [version]
  }

  /// Takes the file's contents, if they are new.
  /// - Returns: Whether they replaced unsaved tuning, which undo brings back.
  func reload(_ version: SceneDocument) -> Bool {
    guard version != opened else { return false }
    commit()
    let wasTuned = unsavedVersions.last == document
    if wasTuned { displaced = document }
    opened = version
    document = version
    record()
    return wasTuned
  }

  /// Puts changed artwork into the scene and all of its history, and keeps the tuning.
  func reframe(like fresh: SceneDocument) {
    func reframed(_ version: SceneDocument) -> SceneDocument {
      var result = version == opened ? fresh : version
      result.content.width = fresh.content.width
      result.content.height = fresh.content.height
      return result
    }
    commit()
    past = past.map(reframed)
    future = future.map(reframed)
    restore(reframed(document))
    opened = fresh
  }

  func change(_ edit: (inout SceneDocument) -> Void) {
    edit(&document)
  }

  func revert() {
    document = committed
  }

  func commit() {
    guard document != committed else { return }
    if document.content != committed.content { refit() }
    record()
  }

  func undo() {
    commit()
    guard let previous = past.popLast() else { return }
    if previous == displaced { displaced = nil }
    future.append(document)
    restore(previous)
  }

  func redo() {
    commit()
    guard let next = future.popLast() else { return }
    past.append(document)
    restore(next)
  }

  /// Makes room for what the tuning now draws. A size that someone chose is never made smaller.
  func refit() {
    let chosen = document.size
    // Artwork that has gone from the disk cannot be measured, but is still shown, so its size stays.
    guard let chosen, (try? document.refit()) != nil, !isArtwork, let needed = document.size else { return }
    document.size = Size(pointwiseMax(chosen.diagonal, needed.diagonal))
  }

  /// Artwork may have changed since the version was made, so it is measured again.
  private func restore(_ version: SceneDocument) {
    document = version
    if isArtwork { refit() }
    committed = document
  }

  private func record() {
    guard document != committed else { return }
    past = past.suffix(Self.longestHistory - 1) + [committed]
    committed = document
    future = []
  }
}
