import ReliefGraphics
import ReliefInput
import ReliefMotion
import ReliefRaster
import ReliefSystem
import ReliefUI
import ReliefWindow
import Synchronization

/// A program's own view in a window. Between frames it runs the program's handlers, tasks and timers.
final class ViewStage: Stage {
  static let openCount: Atomic<Int> = Atomic(0)

  private(set) var page: Page
  let title: String

  private let graph: ViewGraph = ViewGraph(wake: Event.wake)
  private let runLoop: MainRunLoop = MainRunLoop()
  private var nextTimer: Double = .infinity
  /// The last frame, for finding what a press is on.
  private var shown: (page: Composition, scale: Double)?
  private var drag: Drag?

  init(page: Page, title: String) {
    self.page = page
    self.page.host = graph
    self.title = title
    // What the views do as they appear, such as starting a timer, is seen to before the window sleeps.
    graph.didBuild = { [unowned self] in nextTimer = -.infinity }
    Self.openCount.add(1, ordering: .relaxed)
  }

  deinit {
    Self.openCount.subtract(1, ordering: .relaxed)
  }

  var name: String { title == "Relief" ? "" : title }

  var status: StageStatus {
    let readings = MotionClient.all.map { $0.dueTime(for: MotionManager.shared.pose, changes: graph.changes.count) }
    var status = StageStatus()
    status.nextUpdate = readings.reduce(nextTimer, min)
    return status
  }

  func layout(in window: Size) -> StageLayout {
    UIScreen.windowSize.value = window
    return (Rect(size: window), Rect(size: window))
  }

  /// The window goes on to act on each event too, so the mouse still tilts during a drag.
  func handle(_ event: Event) -> Bool {
    switch event {
    case .pointerDown(let point, _): drag = shown.flatMap { Drag(at: point, on: $0.page, scale: $0.scale) }
    case .pointerMoved(let point): drag?.move(to: point)
    case .pointerUp: drag.take()?.end()
    default: break
    }
    return false
  }

  func addControls(to frame: inout DisplayList, page: Composition, in area: Rect, scale: Double) -> Baker.Batch? {
    shown = (page, scale)
    return nil
  }

  func perform(_ command: Command) -> Bool { false }

  func update(at now: Double) -> Bool {
    for client in MotionClient.all {
      client.update(to: MotionManager.shared.pose, at: now, changes: graph.changes.count)
    }
    runLoop.start(wake: Event.wake)
    nextTimer = runLoop.runOnce()
    return graph.needsFrame
  }

  func close() {
    graph.close()
    runLoop.stop()
  }
}
