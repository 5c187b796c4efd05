import ReliefGraphics
import ReliefRaster
import ReliefUI
import Testing

@testable import ReliefWindow

@Suite struct RehearsalTests {
  let size = PixelSize(width: 1000, height: 800)

  func pin(_ word: String) -> PlacedPage? {
    let page = Page { Text(word).font(.system(size: 120)).object(.pin) }
    return try? PlacedPage(name: word, area: size.rect, composition: page.compose(pose: .rest, pixels: size))
  }

  @Test func editsThatComeMeanwhileAreSkippedButTheLastIsNot() {
    var rehearsal = Rehearsal(edition: 0)
    var finished: [String] = []
    for (edition, word) in [(0, "none"), (1, "a"), (3, "abc"), (3, "abc"), (3, "abc")] {
      if let take = rehearsal.advance(to: edition, in: size, compose: { pin(word) }) {
        finished.append(take.page?.name ?? "")
      }
      rehearsal.stop()
    }
    #expect(finished == ["a", "abc"] && rehearsal.edition == 3 && !rehearsal.isBusy)
  }

  @Test func theEventLoopHasNothingLeftToBake() throws {
    var rehearsal = Rehearsal(edition: 0)
    _ = rehearsal.advance(to: 1, in: size) { pin("Hi") }
    rehearsal.stop()
    let finished = rehearsal.advance(to: 1, in: size) { nil }
    let take = try #require(finished)
    let renderer = Renderer(usesDrafts: true)
    renderer.adopt(take.batch)
    let held = renderer.cachedBytes
    let (screen, list) = (Offscreen(size: size), try #require(pin("Hi")).composition.list)
    withExtendedLifetime(screen) { _ = renderer.draw(list, on: screen.surface) }
    #expect(held > 100_000 && renderer.cachedBytes == held)
  }
}
