import ReliefGraphics
import ReliefInput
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

  /// The part of the window that the controls leave for the page.
  func pageArea(in window: Size) -> Rect
  /// What to draw over the page.
  func controls(pixels: PixelSize, scale: Double) throws(ReliefError) -> [DisplayList.Item]
  /// - Returns: Whether the stage took the event, which the window then leaves alone.
  func handle(_ event: Event) -> Bool
  /// - Returns: Whether the stage took the command. One that takes `quit` sets `isFinished` when it is ready.
  func perform(_ command: Command) -> Bool
  /// - Returns: Whether a new frame is needed.
  func update(at now: Double) throws(ReliefError) -> Bool
  /// The window is going, perhaps with nobody to ask.
  func close()
}

package struct StageStatus {
  /// The stage's own keys, for the foot of the window and for the help.
  package var hints: [String] = []
  package var shortcuts: [Shortcut] = []
  package var takesText: Bool = false
  /// Whether background work needs `update` to be called soon.
  package var isWorking: Bool = false
  /// When `update` next has something to do, on the clock of `Time.now`.
  package var nextUpdate: Double = .infinity
  package var isFinished: Bool = false
  /// Whether a page that fails to draw is reported, rather than ending the program.
  package var survivesErrors: Bool = false

  package init() {}
}
