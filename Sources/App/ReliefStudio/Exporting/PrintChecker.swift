import ReliefExport
import ReliefGraphics
import ReliefSystem

/// Measures how a scene would print.
typealias PrintChecker = Surveyor<Result<PrintCheck, ReliefError>>

extension StudioState {
  var showsPrint: Bool { isPanelOpen && tab == .export && exportFormat.takes(.width) }

  /// Nil until the scene as it now is has been measured.
  var printCheck: Result<PrintCheck, ReliefError>? {
    showsPrint ? printFinding?.value(for: editor.document) : nil
  }

  /// What a nozzle cannot make, in the canvas's points with no tilt.
  var thinPlaces: Path? { (try? printCheck?.get().thin).flatMap { $0.elements.isEmpty ? nil : $0 } }
}
