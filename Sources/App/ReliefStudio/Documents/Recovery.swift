import ReliefScene
import ReliefSystem
import ReliefWindow

/// A scene file with work that was never saved.
struct RecoveryCopy: Hashable {
  let path: String
  /// If not, it was left by a run that never ended properly.
  let isDiscarded: Bool

  /// The file's name is a number, a space and this.
  var name: String { String(Files.stem(of: path).drop { $0 != " " }.dropFirst()) }
  /// Such as 2026-12-25, from the time that a discarded one's name starts with.
  var day: String {
    Files.name(of: path).prefix(8).enumerated().map { ([4, 6].contains($0) ? "-" : "") + [$1] }.joined()
  }
}

/// Keeps unsaved work on the disk, so that it outlives a crash, and discarded work, so that it outlives a slip.
///
/// Each run has a folder of its own in `unsaved`, and holds a lock on it. One that nobody has locked was left behind.
final class Recovery {
  private struct Version: Equatable {
    let name: String
    let scene: SceneDocument
  }

  private static let interval: Double = 1

  let worker: Worker<Result<Void, ReliefError>> = Worker()
  private let root: String?
  private let run: String = "unsaved/\(Time.stamp)-\(Machine.processID)"
  private var lock: FolderLock?
  private var kept: [Version] = []
  /// Copies that were opened again. Each stays until its work has been written anew.
  private var adopted: [String] = []
  private var nextUpdate: Double = 0
  private var hasWarned: Bool = false

  init(in stateFolder: String?) {
    root = stateFolder
  }

  /// Those of earlier runs and then the discarded ones, each newest first.
  func copies() -> [RecoveryCopy] {
    guard let root else { return [] }
    // Removing a folder succeeds only if it is empty.
    let left = Files.contents(of: root + "/unsaved").filter { FolderLock($0) != nil && !Files.remove($0) }
    let copies =
      left.flatMap(Files.contents).reversed().map { RecoveryCopy(path: $0, isDiscarded: false) }
      + Files.contents(of: root + "/discarded").reversed().map { RecoveryCopy(path: $0, isDiscarded: true) }
    return copies.filter { !adopted.contains($0.path) }
  }

  func update(at now: Double, unsaved: @autoclosure () -> [OpenDocument], notices: Notices) {
    for case .failure(let error) in worker.takeResults() {
      kept = []
      if !exchange(&hasWarned, with: true) { notices.warn("Unsaved work cannot be kept against a crash. \(error)") }
    }
    guard now >= nextUpdate, !worker.isBusy else { return }
    nextUpdate = now + Self.interval
    keep(unsaved())
  }

  func adopt(_ copy: RecoveryCopy) {
    adopted.append(copy.path)
  }

  func discard(_ copy: RecoveryCopy) throws(ReliefError) {
    try Files.move(copy.path, to: discardedPath(for: copy.name))
  }

  func keepDiscarded(_ document: OpenDocument) {
    do {
      try AtomicFile.write(document.scene.json(), to: discardedPath(for: Self.fileName(of: document)))
    } catch {
      document.report(unsavedBecause: error)
    }
  }

  func close(keeping documents: [OpenDocument]) {
    keep(documents)
    worker.waitUntilDone()
    if let root { Files.remove(root + "/" + run) }
  }

  private func keep(_ documents: [OpenDocument]) {
    let versions = documents.map { Version(name: Self.fileName(of: $0), scene: $0.scene) }
    guard versions != kept || !adopted.isEmpty else { return }
    kept = versions
    let folder = Result(catching: claimFolder)
    worker.start { [adopted = exchange(&adopted, with: [])] in
      Result { () throws(ReliefError) in
        let folder = try folder.get()
        let paths = versions.enumerated().map { Files.absolute("\($0) \($1.name).json", from: folder) }
        for (path, version) in zip(paths, versions) { try AtomicFile.write(version.scene.json(), to: path) }
        for stale in Files.contents(of: folder) + adopted where !paths.contains(stale) { Files.remove(stale) }
      }
    }
  }

  private func claimFolder() throws(ReliefError) -> String {
    if let root, !Files.isFolder(root + "/" + run) { lock = nil }
    let folder = try makeFolder(run)
    lock = lock ?? FolderLock(folder)
    return folder
  }

  /// The count keeps those of one second in order.
  private func discardedPath(for name: String) throws(ReliefError) -> String {
    let folder = try makeFolder("discarded")
    return Files.freePath(like: "\(folder)/\(Time.stamp)-\(Files.names(in: folder).count) \(name).json")
  }

  private func makeFolder(_ name: String) throws(ReliefError) -> String {
    guard let root else { throw ReliefError("there is no folder for it", fix: "Set HOME or XDG_STATE_HOME.") }
    try Files.makeFolder(root + "/" + name)
    return root + "/" + name
  }

  private static func fileName(of document: OpenDocument) -> String {
    String(document.name.unicodeScalars.prefix(48).filter { $0 != "/" && $0 != "\0" })
  }
}
