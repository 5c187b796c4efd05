import Glibc
import ReliefScene
import ReliefSystem
import ReliefWindow

/// Keeps unsaved work on the disk as scene files, so that it outlives a crash.
///
/// Each run has a folder of its own, and holds a lock on it. The files in a folder that nobody has locked were left
/// by a run that never ended properly.
final class Drafts {
  struct Draft: Equatable {
    let path: String

    /// The file's name is a number, a space and this.
    var name: String { String(Files.stem(of: path).drop { $0 != " " }.dropFirst()) }
  }

  private struct Version: Equatable {
    let name: String
    let document: SceneDocument
  }

  private static let interval: Double = 1

  /// Left by earlier runs, newest first.
  private(set) var orphans: [Draft]
  private let folder: String?
  private let worker: Worker<ReliefError?> = Worker()
  private var lock: Int32?
  private var kept: [Version] = []
  private var nextUpdate: Double = 0
  private var hasWarned: Bool = false

  init(in stateFolder: String?) {
    let root = stateFolder.map { $0 + "/unsaved" }
    folder = root.map { "\($0)/\(time(nil))-\(getpid())" }
    orphans = (root.map(Files.contents) ?? []).reversed().flatMap { folder -> [Draft] in
      guard let lock = Self.lock(folder) else { return [] }
      defer { Glibc.close(lock) }
      rmdir(folder.systemString)  // Only if it is empty.
      return Files.contents(of: folder).reversed().map(Draft.init)
    }
  }

  func update(at now: Double, projects: [Project], notices: Notices) {
    for case let failure? in worker.takeResults() {
      kept = []
      if !exchange(&hasWarned, with: true) { notices.warn("Unsaved work cannot be kept against a crash. \(failure)") }
    }
    guard now >= nextUpdate, !worker.isBusy else { return }
    nextUpdate = now + Self.interval
    keep(projects)
  }

  /// Takes over a draft that has been opened again. It stays on the disk until its work has been written anew.
  func adopt(_ draft: Draft) {
    orphans.removeAll { $0 == draft }
    guard let folder = try? claimFolder() else { return }
    rename(draft.path.systemString, "\(folder)/\(time(nil)) \(draft.name).json".systemString)
    kept = []
  }

  func discard(_ draft: Draft) {
    orphans.removeAll { $0 == draft }
    unlink(draft.path.systemString)
  }

  func close(projects: [Project]) {
    keep(projects, isLast: true)
    worker.waitUntilDone()
    if let folder { rmdir(folder.systemString) }
  }

  private func keep(_ projects: [Project], isLast: Bool = false) {
    let versions = projects.flatMap { project in
      project.unsavedVersions.map { version in
        var document = version
        document.pose = project.pose
        return Version(
          name: String(project.name.unicodeScalars.prefix(48).filter { $0 != "/" && $0 != "\0" }), document: document)
      }
    }
    guard versions != kept || isLast && lock != nil else { return }
    kept = versions
    let folder = Result(catching: claimFolder)
    worker.start {
      do throws(ReliefError) {
        let folder = try folder.get()
        let paths = versions.enumerated().map { Files.absolute("\($0) \($1.name).json", from: folder) }
        for (path, version) in zip(paths, versions) { try AtomicFile.write(version.document.json(), to: path) }
        for stale in Files.contents(of: folder) where !paths.contains(stale) { unlink(stale.systemString) }
        return nil
      } catch {
        return error
      }
    }
  }

  private func claimFolder() throws(ReliefError) -> String {
    guard let folder else { throw ReliefError("there is no folder for it", fix: "Set HOME or XDG_STATE_HOME.") }
    if !Files.isFolder(folder), let stale = lock.take() { Glibc.close(stale) }
    try Files.makeFolder(folder)
    lock = lock ?? Self.lock(folder)
    return folder
  }

  private static func lock(_ folder: String) -> Int32? {
    let descriptor = open(folder.systemString, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { return nil }
    if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { return descriptor }
    Glibc.close(descriptor)
    return nil
  }
}
