import Foundation
import ReliefGraphics
import Synchronization
import TestSupport
import Testing

@testable import ReliefImage

@Suite struct CacheTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test func sameObjectUntilTheFileChanges() throws {
    let path = try folder.write("a.svg", svgText(circle))
    let first = try Artwork.load(path, mask: .auto)
    #expect(try Artwork.load(path, mask: .auto) === first && Artwork.load(path, mask: .luminance) !== first)
    // Saved by renaming, with the same length.
    rename(try folder.write("b.svg", svgText(circle.replacing("40", with: "20"))), path)
    #expect(try Artwork.load(path, mask: .auto).bounds.size.width < 42)
    try folder.write("a.svg", "<svg")
    #expect(refusal(path).contains("cut off"))
    try folder.write("a.svg", svgText(circle))
    #expect(try Artwork.load(path, mask: .auto).bounds == first.bounds)
  }

  @Test func aLinkedFileThatArrivesOrChangesIsNoticed() throws {
    let path = try folder.write("a.svg", svgText("<image href='b.svg' width='100' height='100'/>"))
    #expect(refusal(path).contains("b.svg"))
    try folder.write("b.svg", svgText(circle))
    let first = try Artwork.load(path, mask: .auto)
    #expect(try Artwork.load(path, mask: .auto) === first)
    try folder.write("b.svg", svgText(circle.replacing("40", with: "9")))
    #expect(try Artwork.load(path, mask: .auto).bounds.size.width < 20 && first.bounds.size.width > 79)
  }

  @Test func budgetFreesOnlyWhatIsNotInUse() throws {
    let cache = ArtworkCache(budget: 1)
    let paths = try (0..<3).map { try folder.write("\($0).svg", svgText(circle)) }
    let held = try cache.artwork(at: paths[0], mask: .auto)
    weak let dropped = try cache.artwork(at: paths[1], mask: .auto)
    _ = try cache.artwork(at: paths[2], mask: .auto)
    #expect(dropped == nil)
    #expect(try cache.artwork(at: paths[0], mask: .auto) === held)
  }

  @Test func aLargeLevelThatWasDroppedIsDecodedAgain() {
    let mask = disc(side: 600, radius: 200)
    let chain = MipChain([mask]) { [mask] }
    let changed = MipChain([mask]) { nil }
    let huge = MipChain([Mask(size: PixelSize(width: 9_000, height: 9_000), filledWith: 0)]) { nil }
    #expect(chain.level(1).planes == [mask.halved()] && chain.level(0).planes == [mask])
    #expect(changed.level(0).planes == [mask.halved().halved()] && huge.heldBytes < 90_000)
  }

  @Test func threadsShareOneObjectAndDrawAlike() throws {
    let path = try folder.write("a.svg", svgText(circle))
    let results = Mutex<[(artwork: Artwork, coverage: Mask)]>([])
    DispatchQueue.concurrentPerform(iterations: 16) { _ in
      guard let artwork = try? Artwork.load(path, mask: .auto) else { return }
      let coverage = artwork.whole().coverage
      results.withLock { $0.append((artwork, coverage)) }
    }
    let all = results.withLock { $0 }
    #expect(all.count == 16 && all.allSatisfy { $0.artwork === all[0].artwork && $0.coverage == all[0].coverage })
  }
}
