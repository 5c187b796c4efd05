import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import ReliefWindow

/// Measures in the background how a scene would print.
final class PrintChecker {
  struct Finding: Sendable {
    let scene: SceneDocument
    let result: Result<PrintCheck, ReliefError>
  }

  let worker: Worker<Finding> = Worker()
  private var started: SceneDocument?

  func update(for scene: SceneDocument) {
    guard !worker.isBusy, exchange(&started, with: scene) != scene else { return }
    worker.start { Finding(scene: scene, result: Result(catching: Export(scene, to: "").printCheck)) }
  }
}

extension StudioState {
  var showsPrint: Bool { isPanelOpen && tab == .export && exportFormat.takes(.width) }

  /// Nil until the scene as it now is has been measured.
  var printCheck: Result<PrintCheck, ReliefError>? {
    showsPrint && printFinding?.scene == editor.document ? printFinding?.result : nil
  }

  /// What a nozzle cannot make, in the canvas's points with no tilt.
  var thinPlaces: Path? { (try? printCheck?.get().thin).flatMap { $0.elements.isEmpty ? nil : $0 } }
}
