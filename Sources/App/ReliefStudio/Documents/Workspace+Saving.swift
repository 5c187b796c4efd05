import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

extension Workspace {
  var unsavedProjects: [Project] { projects.filter { !$0.unsavedVersions.isEmpty } }

  /// What Ctrl+S does.
  func save(_ project: Project) throws(ReliefError) {
    if project.saving == .inPlace, let path = project.source.file { return try save(project, as: path) }
    let path = try folder.scenePath(title: project.name)
    guard project.saving == .copies else { return try save(project, as: path) }
    try write(project.editor.document, of: project, to: path)
    project.markCopied(project.editor.document)
    announce(path, " as a new file. To save in place from now on, use Save As (Ctrl+Shift+S).")
  }

  func save(_ project: Project, as path: String) throws(ReliefError) {
    try write(project.editor.document, of: project, to: path)
    project.markSaved(as: path)
    announce(path)
  }

  /// Makes a folder with the scene and a copy of each file that it draws from.
  func saveWithArtwork(_ project: Project) throws(ReliefError) {
    let home = try folder.newPath(OutputFolder.exportName(title: project.name))
    var document = project.editor.document
    var copies: [String: String] = [:]
    try Files.makeFolder(home)
    for file in document.files {
      guard let bytes = try Files.read(file, limit: Limits.rasterBytes) else {
        throw ReliefError(file: file, "it is too large to copy")
      }
      let copy = try AtomicFile(Files.freePath(like: home + "/" + Files.name(of: file)))
      try copy.write(bytes)
      try copy.commit()
      copies[file] = copy.path
    }
    document.content.replaceFiles { copies[$0] ?? $0 }
    let path = home + "/" + Files.name(of: home) + ".json"
    try write(document, of: project, to: path)
    if project.saving != .inPlace { project.markCopied(project.editor.document) }
    announce(path, ", with its artwork. Hand over the whole folder.")
  }

  /// Saves every version that would otherwise be lost.
  /// - Parameter inPlace: Whether the user agreed to it. If not, no file is written over.
  /// - Returns: Whether all of them are now safe.
  func saveAll(inPlace: Bool) -> Bool {
    for project in projects {
      for version in project.unsavedVersions {
        do {
          let home =
            inPlace && project.saving == .inPlace && version == project.editor.document ? project.source.file : nil
          let path = if let home { home } else { try folder.scenePath(title: project.name) }
          try write(version, of: project, to: path)
          project.markCopied(version)
          Console.report("the work on \(project.name) was saved as \(path)")
        } catch {
          notices.warn(error)
        }
      }
    }
    return unsavedProjects.isEmpty
  }

  func discardAll() {
    for project in projects { project.unsavedVersions.forEach(project.markCopied) }
  }

  /// The window is going, perhaps because of a signal, with nobody to ask.
  func close() {
    let isSaved = saveAll(inPlace: false)
    drafts.close(projects: projects)
    guard !isSaved else { return }
    for project in unsavedProjects {
      Console.report("the work on \(project.name) could not be saved, so here it is:")
      for version in project.unsavedVersions { Console.report(version.json(savedIn: "/")) }
    }
  }

  private func write(_ version: SceneDocument, of project: Project, to path: String) throws(ReliefError) {
    var document = version
    document.pose = project.pose
    try Export(document, to: path).run()
    recents.add(path)
  }

  private func announce(_ path: String, _ more: String = "") {
    Console.print(path)
    notices.tell("Saved \(OutputFolder.shortened(path))\(more)")
  }
}
