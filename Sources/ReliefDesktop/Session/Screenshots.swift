import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefSystem

/// Saves frames without holding up the next one. What waits in line is a display list, not its pixels, so a burst
/// of screenshots takes no more memory than one.
struct Screenshots {
  let folder: OutputFolder
  let worker: Worker<Result<String, ReliefError>> = Worker()

  func save(_ list: DisplayList, pose: Pose, title: String) {
    worker.start { [folder] in
      Result { () throws(ReliefError) -> String in
        let file = try AtomicFile(try folder.screenshotPath(title: title))
        try list.writePNG(to: file, pose: pose, renderer: Renderer(threads: 1))
        let path = try file.commitWithoutReplacing()
        Console.print(path)
        return path
      }
    }
  }
}
