import ReliefGraphics
import ReliefMotion
import ReliefPNG
import ReliefRaster
import ReliefSystem

/// Saves frames without holding up the next one. What waits in line is a display list, not its pixels, so a burst
/// of screenshots takes no more memory than one.
struct Screenshots {
  let folder: OutputFolder
  let notices: Notices
  private let worker: Worker<Result<String, ReliefError>> = Worker()

  var isBusy: Bool { worker.isBusy }

  func save(_ frame: () throws(ReliefError) -> DisplayList, pose: Pose, title: String) {
    let list = Result(catching: frame)
    worker.start { [folder] in
      Result { () throws(ReliefError) -> String in
        let file = try AtomicFile(try folder.screenshotPath(title: title))
        try list.get().writePNG(to: file, pose: pose, renderer: Renderer(threads: 1))
        try file.commit()
        Console.print(file.path)
        return file.path
      }
    }
  }

  /// Tells the user of those that have ended.
  func report() {
    for result in worker.takeResults() {
      do { notices.tell("Saved \(OutputFolder.shortened(try result.get()))") } catch { notices.warn(error) }
    }
  }

  func finish() {
    worker.waitUntilDone()
    report()
  }
}
