import ReliefRaster
import ReliefSystem

extension Export {
  /// One run of an export, as its writer sees it.
  struct Job {
    /// It abandons a frame once the export is cancelled.
    let renderer: Renderer
    let progress: (Double) -> Void
    let isCancelled: () -> Bool

    /// Tells the share that is done, and throws if the export has been cancelled.
    func advance(to share: Double) throws(ReliefError) {
      guard !isCancelled() else { throw .cancelled }
      progress(share)
    }
  }
}
