import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefWindow

/// Holds the state and its panel, and applies actions to them on another thread, since an edit may read or measure
/// artwork for many frames. Meanwhile the window shows them as they were, and only that thread uses the services.
final class Store {
  /// All that goes to that thread, and comes back.
  private struct Job: @unchecked Sendable {
    var state: StudioState
    var panel: PanelLayout
    let services: Services
    var masks: Baker.Batch?

    mutating func apply(_ actions: [Action], baker: Baker) {
      for action in actions { state.send(action, with: services) }
      panel.revision += 1
      guard panel.isShown else { return }
      try? panel.update(&state, with: services)
      masks = baker.bake(panel.items, in: panel.window.pixels) { false }
    }
  }

  /// Most actions are done sooner than this, and so show in the frame that they were sent in.
  var patience: Double = 0.006
  /// Change these only while it is not busy.
  var state: StudioState
  var panel: PanelLayout = PanelLayout()
  /// Those of the panel, until the window takes them.
  var masks: Baker.Batch?
  /// Counts the changes to the picture that need baking.
  private(set) var edition: Int = 0
  private let services: Services
  private let worker: Worker<Job> = Worker()
  private let baker: Baker = Baker()
  private var waiting: [Action] = []

  init(_ state: StudioState, services: Services) {
    self.state = state
    self.services = services
  }

  var isBusy: Bool { worker.isBusy }

  func send(_ actions: [Action]) {
    waiting += actions
    advance()
  }

  /// Takes the outcome of what has been sent, if it is ready, and starts on what was sent since.
  func advance() {
    if let job = worker.takeResults().last {
      if job.state.needsBaking(since: state) { edition += 1 }
      (state, panel, masks) = (job.state, job.panel, job.masks)
    }
    guard !isBusy, !waiting.isEmpty else { return }
    let job = Job(state: state, panel: panel, services: services)
    nonisolated(unsafe) let actions = exchange(&waiting, with: [])
    worker.start { [baker] in
      var job = job
      job.apply(actions, baker: baker)
      return job
    }
    worker.waitUntilDone(seconds: patience)
    advance()
  }

  /// Waits for all that has been sent.
  func finish() {
    while isBusy {
      worker.waitUntilDone()
      advance()
    }
  }
}

extension StudioState {
  /// Whether the picture has something slow to draw, and has changed in the studio or by an edit.
  fileprivate func needsBaking(since before: StudioState) -> Bool {
    let (new, old) = (editor.document, before.editor.document)
    guard isPanelOpen || current.id == before.current.id,
      new.wallpaper != nil || new.content.contains(where: { $0.object != nil || $0.depth != nil || $0.look != nil })
    else { return false }
    return (new.content, new.size, new.background, new.wallpaper, viewport, isPanelOpen)
      != (old.content, old.size, old.background, old.wallpaper, before.viewport, before.isPanelOpen)
  }
}
