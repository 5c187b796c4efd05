import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

extension StudioState {
  var exportFormat: Export.Format { editor.document.export.chosenFormat }
  var showsLoop: Bool { isPanelOpen && isPlayingLoop && exportFormat.kind == .loop }

  /// The scene, with whatever pose is locked.
  var exportedScene: SceneDocument {
    var scene = editor.document
    scene.pose = lockedPose
    return scene
  }

  /// The earlier export that has the present name, format and folder, and so is what the Export button updates.
  var exportedFile: String? {
    editor.document.exports.last {
      $0.chosenFormat.name == exportFormat.name && $0.name == editor.document.export.name
        && $0.file.map(Files.folder) == exportFolder.path
    }?.file
  }

  /// That of the file that the Export button would write.
  var exportName: String {
    let wanted = exportFolder.path + "/" + editor.document.export.fileName(title: current.name)
    return Files.name(of: exportedFile ?? Files.freePath(like: wanted, claims: false))
  }

  /// A site knows the element by its tag, which must outlast the document's name.
  var usualTag: String {
    editor.document.exports.compactMap(\.tag).last ?? SceneExport.tag(for: Files.stem(of: current.name))
  }

  mutating func export(with services: Services) {
    var settings = editor.document.export
    settings.file = exportedFile
    if exportFormat.kind == .web { settings.tag = settings.tag ?? usualTag }
    export([settings], with: services)
  }

  mutating func exportAgain(with services: Services) throws(ReliefError) {
    let earlier = editor.document.exports.filter { $0.file != nil }
    guard !earlier.isEmpty else { throw ReliefError("nothing has been exported yet", fix: "Use the Export tab.") }
    export(earlier, with: services)
  }

  /// A new PNG of the pose on show, which the document does not remember.
  func exportPicture(with services: Services) {
    var scene = editor.document
    scene.pose = services.motion.pose
    scene.export = SceneExport()
    scene.export.width = editor.document.export.width
    services.exporter.start(scene, title: current.name, in: exportFolder, for: nil)
  }

  private mutating func export(_ all: [SceneExport], with services: Services) {
    written = []
    isPlayingLoop = false
    var scene = exportedScene
    for settings in all {
      scene.export = settings
      services.exporter.start(scene, title: current.name, in: exportFolder, for: current.id)
    }
  }

  mutating func report(_ outcome: Exporter.Outcome, with services: Services) throws(ReliefError) {
    defer { if quitting == .afterExport { quit(with: services) } }
    if case .failure(.cancelled) = outcome { return services.notices.tell("Export cancelled") }
    let result = try outcome.get()
    for index in others.indices where others[index].id == result.owner { others[index].remember(result.settings) }
    guard current.id == result.owner else {
      return services.notices.tell("Exported \(OutputFolder.shortened(result.settings.file ?? ""))")
    }
    current.remember(result.settings)
    written.append(result)
  }
}
