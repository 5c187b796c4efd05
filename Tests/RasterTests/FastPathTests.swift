import Foundation
import ReliefGraphics
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

/// Every way of saving time, held to the way that saves none.
@Suite struct FastPathTests {
  /// Large enough for several threads, and not a whole number of tiles.
  func largeScene(_ seed: Int) -> RandomScene {
    var scene = RandomScene(seed: 1000 + seed)
    scene.scale = 4.25 + Double(seed % 3)
    return scene
  }

  @Test(arguments: 0..<fuzzRounds(16)) func shortcutsAreWithinTwoLevelsOfEveryPixelInFull(seed: Int) throws {
    let (list, plain) = (try largeScene(seed).list, Renderer())
    plain.takesShortcuts = false
    #expect(Renderer().picture(of: list).distance(to: plain.picture(of: list)) <= 2)
  }

  @Test(arguments: 0..<fuzzRounds(16)) func threadsChangeNothing(seed: Int) throws {
    let list = try largeScene(seed).list
    #expect(Renderer(threads: 3).picture(of: list) == Renderer(threads: 1).picture(of: list))
  }

  @Test(arguments: 0..<fuzzRounds(16)) func thePortableKernelsAreWithinTwoLevels(seed: Int) throws {
    let list = try largeScene(seed).list
    #expect(Renderer(kernels: .portable).picture(of: list).distance(to: Renderer().picture(of: list)) <= 2)
  }

  @Test(arguments: 0..<fuzzRounds(12)) func paintingOnlyWhatChangedLeavesNoTrace(seed: Int) throws {
    var (random, scene) = (SeededRandom(seed: seed), RandomScene(seed: seed))
    scene.content = .init(size: scene.size, children: (0..<4).map { RandomScene(seed: 10 * seed + $0).content })
    let (renderer, screen) = (Renderer(), Offscreen(size: scene.pixels))
    var before = screen.picture
    for _ in 0..<10 {
      let index = random.integer(0...scene.content.children.count - 1)
      switch random.integer(0...4) {
      case 0: scene.content.children[index].offset.x += random.number(-30...30)
      case 1: scene.content.children[index].opacity = random.pick([0, 0.3, 0.7, 1])
      case 2: scene.content.children.insert(RandomScene(seed: random.integer(0...999)).content, at: index)
      case 3: scene.content.children.swapAt(index, 0)
      default: if index > 0 { scene.content.children.remove(at: index) }
      }
      let list = try scene.list
      let (changed, after) = (renderer.draw(list, on: screen.surface), screen.picture)
      #expect(after == Renderer().picture(of: list))
      let unreported = after.pixels.indices.filter { index in
        let (x, y) = (index % after.width, index / after.width)
        return after[x, y] != before[x, y]
          && !changed.contains { $0.x..<$0.x + $0.width ~= x && $0.y..<$0.y + $0.height ~= y }
      }
      #expect(unreported.isEmpty)
      #expect(renderer.draw(list, on: screen.surface).isEmpty)
      before = after
    }
  }

  /// A large surface whose rows start on cache lines is written past the caches.
  @Test(arguments: 0..<fuzzRounds(4)) func streamingChangesNothing(seed: Int) throws {
    var scene = RandomScene(seed: 2000 + seed)
    scene.scale = 8.25
    let (list, screen) = (try scene.list, Offscreen(size: scene.pixels))
    Renderer().draw(list, on: screen.surface)
    #expect(screen.picture == Renderer().picture(of: list))
  }

  @Test(arguments: 0..<6) func bandsJoinWithoutASeam(seed: Int) throws {
    let list = try largeScene(seed).list
    let (whole, band) = (Renderer().picture(of: list), Offscreen(size: PixelSize(width: list.size.width, height: 96)))
    Renderer().draw(list, on: band.surface, top: 208)
    let rows = Array(whole.pixels[208 * whole.width..<304 * whole.width])
    #expect(band.picture.distance(to: Picture(width: whole.width, height: 96, pixels: rows)) <= 2)
  }

  @Test func aShapeFarLargerThanThePictureKeepsASharpEdge() throws {
    let shape = Rectangle().fill(Color.red.shadow(.inner(radius: 4)))
    let small = try draw(shape.frame(width: 400, height: 400).offset(x: 200, y: 200))
    #expect(try draw(shape.frame(width: 1e7, height: 1e7).offset(x: 5e6, y: 5e6)).distance(to: small) <= 1)
  }

  @Test(arguments: [0.8, 2]) func aNarrowBlurOfPixelsIsThatOfTheSameOutline(radius: Double) {
    final class Square: Figure {
      let (size, bounds, isRaster) = (Size(width: 21, height: 13), Rect(min: .zero, max: [21, 13]), true)

      func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
        #expect(scale == .one)
        return Silhouette.roundedRectangle(size, radii: .zero).stencil(zoom: 1, region: region)
      }
    }
    func picture(_ silhouette: Silhouette) -> Picture {
      let shadow = Shadow(color: .black, radius: radius, offset: [9.3, 7.6])
      let layer = Layer(silhouette, paint: .color(.clear), effects: [.dropShadow(shadow)])
      return Renderer().picture(
        of: DisplayList(size: PixelSize(width: 40, height: 30), background: .white, items: [.layer(layer)]))
    }
    #expect(
      picture(.figure(FigureReference(Square()), scale: .one))
        == picture(.roundedRectangle(Square().size, radii: .zero)))
  }

  @Test func theCacheKeepsToItsBudget() throws {
    let (renderer, pixels) = (Renderer(), PixelSize(width: 800, height: 600))
    let screen = Offscreen(size: pixels)
    var most = 0
    for step in 0..<60 {
      let page = Page { Ellipse().fill(Color.red.shadow(.inner(radius: 6))).padding(Double(step)) }
      renderer.draw(try page.compose(pose: .rest, pixels: pixels).list, on: screen.surface)
      most = max(most, renderer.cachedBytes)
    }
    #expect((10 << 20...20 << 20).contains(most))
  }

  @Test func masksThatAreStillOnShowOutliveNewerOnes() throws {
    let (renderer, pixels) = (Renderer(), PixelSize(width: 800, height: 600))
    let screen = Offscreen(size: pixels)
    let label = Layer(.path(Path(roundedRectangle: Size(width: 40, height: 20), radii: [5, 5])), paint: .color(.black))
    for step in 0..<60 {
      let page = Page { Ellipse().fill(Color.red.shadow(.inner(radius: 6))).padding(Double(step)) }
      var list = try page.compose(pose: .rest, pixels: pixels).list
      list.items.append(.layer(label))
      renderer.draw(list, on: screen.surface)
    }
    // Only a mask that has to be made again adds to the cache.
    let held = renderer.cachedBytes
    renderer.draw(DisplayList(size: pixels, background: .clear, items: [.layer(label)]), on: screen.surface)
    #expect(renderer.cachedBytes == held)
  }

  @Test func aDraftStandsInUntilSlowArtworkIsDrawn() {
    final class Slow: Figure {
      let (size, bounds) = (Size(width: 8, height: 8), Rect(min: .zero, max: [8, 8]))
      let gate = DispatchSemaphore(value: 0)
      let draft: (any Figure)? = PathFigure(
        Path(roundedRectangle: Size(width: 4, height: 8), radii: .zero), size: Size(width: 8, height: 8))

      func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
        gate.wait()
        return Stencil(coverage: Mask(size: region.size, filledWith: 255))
      }
    }
    let (figure, pixels) = (Slow(), PixelSize(width: 8, height: 8))
    let layer = Layer(.figure(FigureReference(figure), scale: .one), paint: .color(.black))
    let list = DisplayList(size: pixels, background: .white, items: [.layer(layer)])
    let (renderer, screen) = (Renderer(usesDrafts: true), Offscreen(size: pixels))
    renderer.draw(list, on: screen.surface)
    #expect(renderer.isRefining && screen.picture[1, 4] == 0xFF00_0000 && screen.picture[6, 4] == 0xFFFF_FFFF)
    #expect(renderer.draw(list, on: screen.surface).isEmpty)
    figure.gate.signal()
    #expect(eventually { !renderer.draw(list, on: screen.surface).isEmpty && !renderer.isRefining })
    #expect(Set(screen.picture.pixels) == [0xFF00_0000])
  }

  @Test(arguments: 0..<fuzzRounds(150)) func wildNumbersNeverTrapOrSpoilTheBackground(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    func wild(_ usual: Double) -> Double {
      random.chance(0.8) ? usual : random.pick([0, -1, 90, 1e-9, 1e-300, 1e5, 1e9, 1e300, -1e300, .infinity, .nan])
    }
    let ramp = LinearGradient(
      colors: [.red, .blue], startPoint: UnitPoint(x: wild(0), y: 0), endPoint: UnitPoint(x: wild(1), y: wild(0)))
    let view = ZStack {
      RoundedRectangle(cornerRadius: wild(5))
      Text("Wild").font(.system(size: wild(20)))
      Image(systemName: "arrow.down.message.fill").font(.system(size: wild(30)))
    }
    .foregroundStyle(ramp.shadow(.inner(radius: wild(3), x: wild(2))).shadow(.drop(radius: wild(5), y: wild(1))))
    .frame(width: wild(50), height: wild(40)).padding(wild(3)).opacity(wild(0.8)).offset(x: wild(0), y: wild(0))
    .rotation3DEffect(.degrees(wild(20)), axis: (wild(0), wild(1), 0), anchorZ: wild(0), perspective: wild(1))
    .rotation3DEffect(
      .degrees(wild(10)), axis: (1, 0, 0), anchor: UnitPoint(x: wild(0.5), y: 0.5), perspective: wild(1))
    let page = Page(size: Size(width: wild(70), height: wild(50))) { view }
    let list = try page.compose(pose: .rest, pixels: PixelSize(width: 70, height: 50)).list
    let picture = Renderer().picture(of: list)
    // Red, blue and black on white never leave more green than both red and blue, though a NaN or an overflow would.
    #expect(picture.pixels.map(levels).allSatisfy { $0.y <= max($0.x, $0.z) + 1 })
    var cleared = list
    cleared.background = .clear
    let alone = Renderer().picture(of: cleared).pixels.map(levels)
    #expect(zip(alone, picture.pixels).allSatisfy { largest($0 + (255 - $0.w) - levels($1)) <= 3 })
  }

  @Test func aPathThatIsBuiltAgainKeepsItsMask() {
    let renderer = Renderer()
    let sizes = (0..<3).map { step in
      let path = Path(roundedRectangle: Size(width: 30, height: 20), radii: [5, 5])
      let moved = Projection.identity.after(Matrix(translation: Point(Double(step), 0)))
      let layer = Layer(.path(path), paint: .color(.black), projection: moved)
      _ = renderer.picture(
        of: DisplayList(size: PixelSize(width: 40, height: 30), background: .white, items: [.layer(layer)]))
      return renderer.cachedBytes
    }
    #expect(sizes[0] > 0 && Set(sizes).count == 1)
  }

  @Test(arguments: [(Path.FillRule.nonZero, UInt8(255)), (.evenOdd, 0)])
  func theFillRuleDecidesWhereOutlinesOverlap(rule: Path.FillRule, level: UInt8) {
    let squares = [8.0, 4].flatMap { Path(roundedRectangle: Size(width: $0, height: $0), radii: .zero).elements }
    let mask = Path(squares, fillRule: rule).mask(scale: .one, region: PixelRect(x: 0, y: 0, width: 8, height: 8))
    #expect(mask[2, 2] == level && mask[6, 6] == 255)
  }
}
