import ReliefScene
import ReliefSystem
import ReliefWindow

/// Works something out about a scene in the background, and again when the scene has changed.
final class Surveyor<Value: Sendable> {
  struct Finding: Sendable {
    let scene: SceneDocument
    let value: Value

    /// Nil if it was worked out for another scene.
    func value(for present: SceneDocument) -> Value? { scene == present ? value : nil }
  }

  let worker: Worker<Finding> = Worker()
  private let survey: @Sendable (SceneDocument) -> Value
  private var started: SceneDocument?

  init(_ survey: @escaping @Sendable (SceneDocument) -> Value) {
    self.survey = survey
  }

  func update(for scene: SceneDocument) {
    guard !worker.isBusy, exchange(&started, with: scene) != scene else { return }
    worker.start { [survey] in Finding(scene: scene, value: survey(scene)) }
  }
}
