import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefUI
import Testing

@testable import ReliefWindow

@Suite struct RehearsalTests {
  let size = PixelSize(width: 1000, height: 800)

  func pin(_ word: String) -> PlacedPage {
    let page = Page { Text(word).font(.system(size: 120)).object(.pin) }
    return PlacedPage(page: page, name: word, area: size.rect, scale: 1, scroll: 0)
  }

  @Test func editsThatComeMeanwhileAreSkippedButTheLastIsNot() {
    var rehearsal = Rehearsal(edition: 0)
    var finished: [String] = []
    for (edition, word) in [(0, "none"), (1, "a"), (3, "abc"), (3, "abc"), (3, "abc")] {
      if let take = rehearsal.advance(to: edition, of: pin(word), at: .rest, in: size) {
        finished.append(take.page?.name ?? "")
      }
      rehearsal.stop()
    }
    #expect(finished == ["a", "abc"] && rehearsal.edition == 3 && !rehearsal.isBusy)
  }

  @Test func theEventLoopHasNothingLeftToBake() throws {
    var rehearsal = Rehearsal(edition: 0)
    _ = rehearsal.advance(to: 1, of: pin("Hi"), at: .rest, in: size)
    rehearsal.stop()
    let finished = rehearsal.advance(to: 1, of: pin("Hi"), at: .rest, in: size)
    let take = try #require(finished)
    let renderer = Renderer(usesDrafts: true)
    renderer.adopt(take.batch)
    let held = renderer.cachedBytes
    let (screen, list) = (Offscreen(size: size), try pin("Hi").compose(at: .rest).list)
    withExtendedLifetime(screen) { _ = renderer.draw(list, on: screen.surface) }
    #expect(held > 100_000 && renderer.cachedBytes == held)
  }
}
