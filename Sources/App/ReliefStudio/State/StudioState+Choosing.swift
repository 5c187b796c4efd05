import ReliefScene
import ReliefSystem
import ReliefWindow

/// Asking for a file, and using it.
extension StudioState {
  mutating func choose(_ purpose: FileChooser.Purpose, with services: Services) throws(ReliefError) {
    // The desktop's may be slow to appear, and asking again must not bring a second.
    guard chooser?.place != .desktop || chooser?.purpose != purpose else { return }
    let start = try startingPath(for: purpose, with: services)
    services.portal = usesPortal ? PortalChooser(purpose, start: start) : nil
    chooser = FileChooser(purpose, start: start, place: services.portal == nil ? .window : .desktop)
    controls.state.focus = nil
    typeInChooser()
  }

  mutating func advanceChooser(_ step: FileChooser.Step, with services: Services) throws(ReliefError) {
    guard let purpose = chooser?.purpose else { return }
    if step == .cancel { return chooser = nil }
    if step == .chooseInWindow { usesPortal = false }
    defer { typeInChooser() }
    guard let path = try chooser?.take(step) else { return }
    try use(path, for: purpose, with: services)
    chooser = nil
    if ![.save, .folder, .wallpaper].contains(purpose) { lastFolder = Files.folder(of: path) }
  }

  mutating func use(_ path: String, for purpose: FileChooser.Purpose, with services: Services) throws(ReliefError) {
    switch purpose {
    case .open: try open(SceneSource(path: path), inStudio: true, with: services)
    case .newLayer: services.load(.artwork(path), for: .layer(of: current.id, replacing: nil))
    case .replacement(let id): services.load(.artwork(path), for: .layer(of: current.id, replacing: id))
    case .moved(let old):
      try make(.relink(old, to: path))
      current.watch.add([path])
    case .wallpaper: try useAsBackground(path, with: services)
    case .font:
      try make(.fontFile(path))
      services.notices.tell("The font is now \(Files.name(of: path))")
    case .save: try save(as: path, with: services)
    case .folder: exportFolder = OutputFolder(path)
    }
  }

  private func startingPath(for purpose: FileChooser.Purpose, with services: Services) throws(ReliefError) -> String {
    if purpose == .folder { return exportFolder.path + "/" }
    if purpose == .save, let own = current.ownFile { return own }
    if purpose == .save { return try services.folder.scenePath(title: current.name) }
    let photographs = [editor.document.wallpaper?.file.map(Files.folder), OutputFolder.pictures]
    let recent = recentFiles.map { Files.folder(of: $0.path) }.first { $0 != services.folder.path }
    let folders = (purpose == .wallpaper ? photographs : []) + [lastFolder, recent]
    return Files.absolute("", from: folders.compactMap { $0 }.first(where: Files.isFolder) ?? ".")
  }

  private mutating func typeInChooser() {
    guard let chooser, chooser.place == .window else { return }
    controls.beginTyping(in: .path, over: chooser.path)
  }
}
