import ReliefGamepad
import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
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

  package init() {}

  private var folder: OutputFolder { OutputFolder(screenshots) }

  /// Shows a scene or artwork, with the built-in scenes and the inspector.
  package func run(_ source: SceneSource, artworkOptions: ArtworkOptions, background: SceneColor?) throws(ReliefError) {
    let studio = try Studio(source, artworkOptions: artworkOptions, background: background, folder: folder)
    try run(studio, points: Size(width: 1200, height: 860))
  }

  /// Shows a program's own view.
  package func run(_ page: Page, title: String, points: Size) throws(ReliefError) {
    try run(FixedStage(page: page, title: title), points: points)
  }

  private func run(_ stage: any Stage, points: Size) throws(ReliefError) {
    try Video.start()
    defer { Video.stop() }
    let gamepads = try Gamepads(record: record, replay: replay)
    if let pose { MotionManager.shared.lock(at: pose) }
    let outcome = Result { () throws(ReliefError) in
      let window = try DesktopWindow(title: stage.title, size: size, points: points, scale: scale)
      window.setIcon(try Self.icon())
      let session = Session(showing: stage, in: window, gamepads: gamepads, folder: folder, threads: threads)
      try X11.run(session.run) {
        Console.report("the display has gone")
        session.close()
        do throws(ReliefError) { try gamepads.finish() } catch { Console.report(error) }
      }
    }
    // A recording is kept even if the window failed, since it may be what shows why.
    try gamepads.finish()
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

private final class FixedStage: Stage {
  let page: Page
  let title: String

  init(page: Page, title: String) {
    self.page = page
    self.title = title
  }

  var name: String { title == "Relief" ? "" : title }
}
