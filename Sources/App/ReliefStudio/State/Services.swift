import ReliefExport
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefWindow

/// The world outside the studio's state. None of these calls back: what they finish is collected as actions.
final class Services {
  let start: StudioStart
  let motion: MotionManager
  let notices: Notices
  /// Where screenshots go, and scenes that have no file yet.
  let folder: OutputFolder
  let recents: RecentFiles
  let recovery: Recovery
  let loader: Worker<Loaded> = Worker()
  let exporter: Exporter = Exporter()
  let thumbnails: Thumbnails = Thumbnails()
  let printChecker: PrintChecker = Surveyor { Result(catching: Export($0, to: "").printCheck) }
  let iconSampler: IconSampler = Surveyor { Result(catching: Export($0, to: "").iconSamples) }
  let partFinder: PartFinder = Surveyor { ScenePart.list(in: $0) }
  var portal: PortalChooser?
  var copy: (String) -> Void = Clipboard.copy

  init(_ start: StudioStart, app: App, motion: MotionManager) {
    self.start = start
    self.motion = motion
    notices = app.notices
    folder = OutputFolder(app.screenshots)
    recents = RecentFiles(folder: start.stateFolder)
    recovery = Recovery(in: start.stateFolder)
  }

  var isBusy: Bool {
    loader.isBusy || exporter.worker.isBusy || thumbnails.isBusy || printChecker.worker.isBusy
      || iconSampler.worker.isBusy || partFinder.worker.isBusy || portal != nil
  }

  /// - Parameter look: For artwork, in place of the command line's.
  func load(_ source: SceneSource, for purpose: Loaded.Purpose, in look: Look? = nil, watching files: [String] = []) {
    var start = start
    start.options.look = look ?? start.options.look
    loader.start { [start, recents, folder] in
      guard case .opening(.artwork(let path), inStudio: true) = purpose else {
        return Loaded(source, for: purpose, start: start, watching: files)
      }
      let maker = (recents.read().map(\.path) + Files.contents(of: folder.path)).first {
        SceneDocument(peekingAt: $0, limit: 1 << 20)?.hasExported(path) == true
      }
      return Loaded(maker.map(SceneSource.sceneFile) ?? source, for: purpose, start: start)
    }
  }

  func takeActions() -> [Action] {
    PortalChooser.receiveMessages()
    return loader.takeResults().map(Action.loaded) + exporter.worker.takeResults().map(Action.exported)
      + printChecker.worker.takeResults().map(Action.measured) + partFinder.worker.takeResults().map(Action.tookApart)
      + iconSampler.worker.takeResults().map(Action.sampled) + thumbnails.takeActions()
      + [portal?.answer].compactMap { $0.map(Action.chooser) }
  }
}
