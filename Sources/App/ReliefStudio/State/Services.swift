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
  let printChecker: PrintChecker = PrintChecker()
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
    loader.isBusy || exporter.worker.isBusy || thumbnails.isBusy || printChecker.worker.isBusy || portal != nil
  }

  func load(_ source: SceneSource, for purpose: Loaded.Purpose, watching files: [String] = []) {
    loader.start { [start] in Loaded(source, for: purpose, start: start, watching: files) }
  }

  func takeActions() -> [Action] {
    PortalChooser.receiveMessages()
    return loader.takeResults().map(Action.loaded) + exporter.worker.takeResults().map(Action.exported)
      + printChecker.worker.takeResults().map(Action.measured) + thumbnails.takeActions()
      + [portal?.answer].compactMap { $0.map(Action.chooser) }
  }
}
