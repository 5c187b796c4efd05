import ReliefGraphics
import Testing

@testable import ReliefWindow

@Suite struct RehearsalTests {
  /// A page and one control, each told by its size.
  func frame(page: Double, control: Double) -> DisplayList {
    let layers = [page, control].map {
      Layer(.roundedRectangle(Size(width: $0, height: $0), radii: .zero), paint: .color(.white))
    }
    return DisplayList(size: PixelSize(width: 16, height: 16), background: .white, items: layers.map { .layer($0) })
  }

  @Test func theLastPageStandsInUnderTheNewControlsUntilALookIsBaked() {
    var rehearsal = Rehearsal()
    var frames = [frame(page: 1, control: 2), frame(page: 3, control: 4), frame(page: 3, control: 4)]
    _ = rehearsal.cover(&frames[0], pageEnd: 1, edition: 1, threads: 1)
    _ = rehearsal.cover(&frames[1], pageEnd: 1, edition: 2, threads: 1)
    rehearsal.stop()
    let renderer = rehearsal.cover(&frames[2], pageEnd: 1, edition: 2, threads: 1)
    #expect(frames[1] == frame(page: 1, control: 4) && frames[2] == frame(page: 3, control: 4) && renderer != nil)
  }
}
