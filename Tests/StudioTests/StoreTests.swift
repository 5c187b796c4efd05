import ReliefGraphics
import ReliefRaster
import ReliefScene
import TestSupport
import Testing

@testable import ReliefStudio

@Suite struct StoreTests {
  @Test(arguments: 1...3) func actionsThatAreNotWaitedForGiveTheSameDocument(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let choices: [Action] = [
      .edit(.look(.named("pin"))), .edit(.look(.named("gold"))), .edit(.text("Ho")), .edit(.paint(.red)), .undo, .redo,
      .preview(.edit(.scale(by: 0.8))), .commit, .revert, .edit(.margin(20)),
    ]
    let actions = (0..<12).map { _ in choices.randomElement(using: &random)! } + [.edit(.opacity(0.5))]
    let scenes = try [0.0, Double.infinity].map { (patience: Double) in
      let rig = try Rig()
      rig.studio.store.patience = patience
      for action in actions {
        rig.send(action)
        try rig.draw()
      }
      rig.studio.store.finish()
      #expect(rig.document.content.opacity.base == 0.5)
      return rig.document.json()
    }
    #expect(scenes[0] == scenes[1])
  }

  @Test func theEventLoopHasNoMaskOfThePanelLeftToMake() throws {
    let rig = try Rig()
    try rig.draw()
    rig.send(.showTab(.canvas))
    let renderer = Renderer(usesDrafts: true)
    renderer.adopt(try #require(rig.studio.store.masks))
    let held = renderer.cachedBytes
    _ = renderer.picture(of: DisplayList(size: rig.frame.size, background: .white, items: rig.studio.store.panel.items))
    #expect(held > 100_000 && renderer.cachedBytes == held)
  }
}
