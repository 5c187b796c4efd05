import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefWindow

/// What the command line asks the window to show.
package struct StudioStart {
  let source: SceneSource
  var options: ArtworkOptions
  let background: Background?
  /// For recent files and unsaved work.
  var stateFolder: String? = Files.stateFolder
  /// With no address, GIO would start a session bus of its own.
  var usesPortal: Bool = environment("DBUS_SESSION_BUS_ADDRESS") != nil

  package init(_ source: SceneSource, options: ArtworkOptions, background: Background?) {
    self.source = source
    self.options = options
    self.background = background
  }

  /// Returns when the window is closed.
  package func run(in app: App) throws(ReliefError) {
    try app.run(try Studio(self, app: app), points: Size(width: 1200, height: 860))
  }
}
