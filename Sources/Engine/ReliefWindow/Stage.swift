import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI

/// What a window shows: a page, and any controls of its own. Lengths are in points.
package protocol Stage {
  var page: Page { get }
  /// For the title bar.
  var title: String { get }
  /// For the names of screenshots.
  var name: String { get }
  var status: StageStatus { get }

  func layout(in window: Size) -> StageLayout
  /// Adds to a frame that holds only the page, which may be a few frames old and so lie in an earlier area.
  /// - Returns: Any masks that have been made for the controls in the background.
  func addControls(to frame: inout DisplayList, page: Composition, in area: Rect, scale: Double) throws(ReliefError)
    -> Baker.Batch?
  /// - Returns: Whether the stage took the event, which the window then leaves alone.
  func handle(_ event: Event) -> Bool
  /// - Returns: Whether the stage took the command. One that takes `quit` sets `isFinished` when it is ready.
  func perform(_ command: Command) -> Bool
  /// - Returns: Whether a new frame is needed.
  func update(at now: Double) throws(ReliefError) -> Bool
  /// The window is going, perhaps with nobody to ask.
  func close()
}

/// The part of the window that the controls leave, and the page's place in that.
package typealias StageLayout = (workspace: Rect, page: Rect)

/// A few words at the foot of the window. One with a command can be clicked.
package struct Hint {
  let text: String
  let key: String?
  let command: Command?

  package init(_ text: String, key: String? = nil, _ command: Command? = nil) {
    self.text = text
    self.key = key
    self.command = command
  }
}

package struct StageStatus {
  /// The stage's own keys, for the foot of the window and for the help. With nil, the foot stays empty.
  package var hints: [Hint]? = []
  package var shortcuts: [Shortcut] = []
  package var takesText: Bool = false
  /// The field that takes it, once that has been laid out.
  package var textField: Rect?
  /// Whether the pointer is on a control, even one that lies within the workspace.
  package var hasPointer: Bool = false
  /// A pose to show in place of the motion manager's, and whether it changes from frame to frame.
  package var pose: Pose?
  package var isAnimating: Bool = false
  /// Counts the changes to the page that are slow enough to prepare in the background.
  package var edition: Int = 0
  /// Whether it is still acting on earlier input, which later input should wait for.
  package var isBusy: Bool = false
  /// Whether another page is on its way, which keys should wait for.
  package var isOpening: Bool = false
  /// Whether background work needs `update` to be called soon.
  package var isWorking: Bool = false
  /// When `update` next has something to do, on the clock of `Time.now`.
  package var nextUpdate: Double = .infinity
  package var isFinished: Bool = false
  /// Whether a page that fails to draw is reported, rather than ending the program.
  package var survivesErrors: Bool = false

  package init() {}
}
