import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

/// Opens a window, and returns when it is closed.
package struct App {
  /// In the desktop's own units, which are pixels on X11.
  package var size: PixelSize?
  /// Pixels to a point, in place of the desktop's.
  package var scale: Double?
  /// A pose to start locked at.
  package var pose: Pose?
  package var threads: Int?
  package var screenshots: String?
  package var record: String?
  package var replay: String?
  package let notices: Notices = Notices()

  package init() {
    // A stage may start threads before its window opens.
    Machine.useOneHeap()
  }

  package func run(_ stage: any Stage, points: Size) throws(ReliefError) {
    let usesTexture = try Video.start()
    defer { Video.stop() }
    let sources = try MotionSources(record: record, replay: replay)
    if let pose { MotionManager.shared.lock(at: pose) }
    let outcome = Result { () throws(ReliefError) in
      let window = try DesktopWindow(
        title: stage.title, size: size, points: points, scale: scale, usesTexture: usesTexture)
      window.setIcon(try Self.icon())
      let session = Session(showing: stage, in: window, sources: sources, app: self)
      try X11.run(session.run) {
        Console.report("the display has gone")
        session.close()
        do throws(ReliefError) { try sources.finish() } catch { Console.report(error) }
      }
    }
    // A recording is kept even if the window failed, since it may be what shows why.
    try sources.finish()
    try outcome.get()
  }

  private static func icon() throws(ReliefError) -> Picture {
    let page = Page(background: .clear) {
      Image(systemName: "arrow.down.message.fill").resizable().scaledToFit()
        .foregroundStyle(.blue.gradient.shadow(.inner(radius: 2, y: 1.5)))
    }
    return Renderer().picture(of: try page.compose(pose: .rest, pixels: PixelSize(width: 64, height: 64)).list)
  }
}
