import ReliefExport
import ReliefImage
import ReliefScene
import ReliefSystem
import ReliefWindow

/// Saving, and quitting without losing anything.
extension StudioState {
  /// What would be lost with the window. Quitting asks about each, from the first.
  var unsaved: [OpenDocument] {
    // Work that a reload set aside may have been brought back by undo.
    ([current] + others.reversed().filter { $0.source != nil || $0.scene != current.scene }).filter(\.isUnsaved)
  }

  /// Updates the document's own file, or else makes one.
  mutating func save(with services: Services) throws(ReliefError) {
    if let path = current.ownFile { return try save(as: path, with: services) }
    let isChanged = current.source?.isArtwork == false && current.source?.file.flatMap(Files.kind) == .file
    let remark = isChanged ? ", as \(current.name) was changed by another program." : ""
    try save(as: services.folder.scenePath(title: current.name), remark, with: services)
  }

  mutating func save(as path: String, _ remark: String = "", with services: Services) throws(ReliefError) {
    try write(to: path, remark, with: services)
    current.become(path)
    others.removeAll { $0.source == current.source && !$0.isUnsaved }
    services.notices.standing = nil
  }

  /// Makes a folder with the scene and a copy of each file that it draws from.
  mutating func saveWithArtwork(with services: Services) throws(ReliefError) {
    let home = try services.folder.newPath(OutputFolder.exportName(title: current.name))
    var copies: [String: String] = [:]
    try Files.makeFolder(home)
    for file in editor.document.files {
      // An SVG and what it links to get a folder of their own, where no other file can have taken their names.
      let links = Artwork.linkedFiles(of: file)
      let folder = links.isEmpty ? home : Files.freePath(like: home + "/" + Files.stem(of: file))
      let copy = Files.freePath(like: folder + "/" + Files.name(of: file))
      try Files.copy(file, to: copy)
      for link in links { try Files.copy(Files.folder(of: file) + "/" + link, to: folder + "/" + link) }
      copies[file] = copy
    }
    let path = Files.freePath(like: home + "/" + Files.name(of: home) + ".json")
    try write(to: path, ", with its artwork. Hand over the whole folder.", replacing: copies, with: services)
  }

  /// Waits for exports, and asks about each document whose work would be lost.
  mutating func quit(with services: Services) {
    if services.exporter.worker.isBusy {
      quitting = .afterExport
      return services.notices.tell("Quitting when the export is done. Esc quits now, without it.")
    }
    guard let next = unsaved.first else { return quitting = .now }
    show(next, with: services)
    chooser = nil
    quitting = .asking
    controls.state.focus = .question[next.id].item(QuitQuestion.Answer.save)
  }

  mutating func answer(_ answer: QuitQuestion.Answer, with services: Services) throws(ReliefError) {
    guard quitting.take() == .asking, answer != .cancel else { return }
    if answer == .save {
      try save(with: services)
    } else {
      services.recovery.keepDiscarded(current)
      current.isDiscarded = true
      recoveryCopies = services.recovery.copies()
    }
    quit(with: services)
  }

  mutating func discard(_ copy: RecoveryCopy, with services: Services) throws(ReliefError) {
    try services.recovery.discard(copy)
    recoveryCopies = services.recovery.copies()
  }

  /// The window is going, perhaps because of a signal, with nobody to ask. So no file is written over.
  func rescue(with services: Services) {
    let failed = unsaved.filter { document in
      do throws(ReliefError) {
        let path = try services.folder.scenePath(title: document.name)
        try Export(document.scene, to: path).run()
        services.recents.adding(path, isRescued: true)
        Console.report("the work on \(document.name) was saved as \(path)")
        return false
      } catch {
        document.report(unsavedBecause: error)
        return true
      }
    }
    services.recovery.close(keeping: failed)
  }

  private mutating func write(
    to path: String, _ remark: String, replacing files: [String: String] = [:], with services: Services
  ) throws(ReliefError) {
    if let heldPose { try make(.pose(heldPose)) }
    var scene = current.scene
    scene.replaceFiles { files[$0] ?? $0 }
    // Whoever is handed the folder has no use for the places of these.
    if !files.isEmpty { scene.exports = [] }
    try Export(scene, to: path).run()
    others.removeAll { $0.source == nil && $0.scene == current.scene }
    recentFiles = services.recents.adding(path)
    Console.print(path)
    services.notices.tell("Saved \(OutputFolder.shortened(path))\(remark)")
  }
}
