import Foundation
import ReliefGraphics
import ReliefParts
import ReliefRaster
import ReliefUI
import TestSupport
import Testing

@Suite struct ObjectTests {
  private func list(_ view: some View, on page: Color = .white, side: Int = 400) throws -> DisplayList {
    try Page(background: page) { view }.compose(pose: .rest, pixels: PixelSize(width: side, height: side)).list
  }

  /// Poisson's equation gives a disc u = (R² − r²) / 2.
  @Test(arguments: [12.0, 60, 250]) func aDiscsDomeIsASpheroid(radius: Double) {
    var depth = Depth()
    (depth.height, depth.bevel, depth.profile) = (1e5, 1e5, .dome)
    let disc = Silhouette.roundedRectangle(Size(width: 2 * radius, height: 2 * radius), radii: [radius, radius])
    let region = PixelRect(x: -32, y: -32, width: 576, height: 576)
    let field = HeightField(
      Stack(Solid(Layer(disc, paint: .color(.white)), depth: depth)), region: region, zoom: 1, threads: 2)
    var (heightError, leanError) = (0.0, 0.0)
    for y in 0..<region.height {
      for x in 0..<region.width {
        let place = Point(Double(x), Double(y)) + region.origin + 0.5 - radius
        guard place.length < radius - 1 else { continue }
        let height = ((radius * radius - place.length * place.length) / 2).squareRoot()
        let normal = SIMD3(place, 2 * height) / SIMD3(place, 2 * height).length
        heightError = max(heightError, abs(Double(field.heights[y][x]) - height))
        leanError = max(leanError, (Point(field.lean(x, y)) - Point(normal.x, normal.y)).length)
      }
    }
    // A small disc's outline is known only to a part of a pixel.
    #expect(heightError < max(0.02 * radius, 0.3))
    #expect(leanError < 0.04)
  }

  /// An edge behind a wedge of glass shows where the bent ray lands on it.
  @Test(arguments: [0.25, 0.5]) func aRayThroughGlassObeysSnellsLaw(slope: Double) throws {
    let (bevel, edge) = (120.0, 130.0)
    let glass = Color.white.depth(slope * bevel, bevel: bevel).finish(Finish(roughness: 0, clarity: 1))
    let scene = ZStack(alignment: .leading) {
      Color.black.frame(width: edge)
      Rectangle().fill(glass).padding(20)
    }
    let picture = Renderer().picture(of: try list(scene))
    let seen = Double(try #require((30..<200).first { levels(picture[$0, 200]).y > 170 }))
    let turn = atan(slope) - asin(sin(atan(slope)) / 1.47)
    let thickness = slope * (seen - 20) + Double(Baking.glassGap) * slope * bevel
    #expect(seen < edge - 3 && abs(seen + thickness * tan(turn) - edge) <= 1)
    // Blue is bent more than red.
    #expect(
      (30..<200).count { levels(picture[$0, 200]).z > 170 } >= (30..<200).count { levels(picture[$0, 200]).x > 170 })
  }

  /// Only its foot, which the page shades, may show.
  @Test(arguments: [0.0, 0.4]) func aWhiteMirrorInAnEvenStudioIsInvisible(roughness: Double) throws {
    let mirror = Color.white.depth(60, bevel: 200, profile: .dome).finish(Finish(metallic: 1, roughness: roughness))
    let renderer = Renderer()
    renderer.surroundings = .even(0.25)
    let picture = renderer.picture(
      of: try list(Circle().fill(mirror.light(x: 0, y: 0)).padding(40), on: Color(white: 0.5)))
    let inner = picture.pixels.indices.filter { hypot(Double($0 % 400) - 199.5, Double($0 / 400) - 199.5) < 145 }
    #expect(inner.allSatisfy { largest(levels(picture.pixels[$0]) - [127.5, 127.5, 127.5, 255]) <= 1.5 })
  }

  private var word: some View { Text("Og i").font(.system(size: 110, weight: .bold)) }

  @Test(arguments: Object.named.map(\.key)) func everyWayOfDrawingAnObjectAgrees(name: String) throws {
    let object = try #require(Object.named.first { $0.key == name }).value
    let list = try list(
      word.object(object).rotation3DEffect(.degrees(17), axis: (1, 2, 0), perspective: 0.4), on: .teal)
    let (picture, plain) = (Renderer(threads: 1).picture(of: list), Renderer())
    plain.takesShortcuts = false
    #expect(Renderer(threads: 3).picture(of: list) == picture)
    #expect(Renderer(kernels: .portable).picture(of: list).distance(to: picture) <= 2)
    #expect(plain.picture(of: list).distance(to: picture) <= 2)
  }

  /// Only a large picture has pixels as fine as its texels, and room for smooth ground between its edges.
  @Test(arguments: Object.named.map(\.key)) func smoothGroundLooksAsIfEveryPixelHadARay(name: String) throws {
    let object = try #require(Object.named.first { $0.key == name }).value
    let shape = Circle().fill(Color.red.gradient).frame(width: 420, height: 420).object(object)
    let list = try list(shape.rotation3DEffect(.degrees(12), axis: (2, 1, 0), perspective: 0.4), on: .teal, side: 700)
    let plain = Renderer()
    plain.takesShortcuts = false
    #expect(Renderer().picture(of: list).distance(to: plain.picture(of: list)) <= 2)
  }

  @Test(arguments: [300, 301]) func aHairlineShowsOnEveryRow(row: Int) throws {
    let surface = ZStack(alignment: .top) {
      Rectangle().fill(Color.white.depth(2))
      Color.red.frame(width: 200, height: 1).padding(.top, Double(row - 50))
    }
    let list = try list(surface.frame(width: 600, height: 600).stacked(), side: 700)
    #expect(levels(Renderer().picture(of: list)[350, row]).y < 60)
  }

  @Test(arguments: 0..<fuzzRounds(6)) func aPinIsOnePieceWithNoHoles(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let rings = (0..<random.integer(1...4)).map { _ in
      (side: random.number(20...90), place: Point(random.number(-100...100), random.number(-100...100)))
    }
    let artwork = ZStack {
      for ring in rings { Text("O").font(.system(size: ring.side)).offset(x: ring.place.x, y: ring.place.y) }
    }
    let backing = try #require(try list(artwork.object(.pin)).solids.first).layer.shape
    let region = PixelRect(covering: backing.bounds).expanded(by: 2)
    #expect(backing.stencil(zoom: 1, region: region).coverage.contours.count == 1)
  }

  @Test func aFineStrokeOfGlassStandsOutMoreThanABroadOne() throws {
    let middles = try [4.0, 120].map { height in
      let bar = Rectangle().frame(width: 300, height: height).object(.glass)
      return Renderer().picture(of: try list(bar, on: .black))[200, 200] & 255
    }
    #expect(middles[0] > middles[1] * 3 / 2)
  }

  @Test(arguments: [Object.stone, .wood, .paper], [0.0, 35]) func aSlabThatFillsThePageLeavesNoGap(
    object: Object, degrees: Double
  ) throws {
    let slab = word.object(object.fillingPage).rotation3DEffect(.degrees(degrees), axis: (1, 1, 0), perspective: 0.4)
    #expect(Renderer().picture(of: try list(slab, on: .clear)).pixels.allSatisfy { $0.alpha == 255 })
  }

  @Test func aDropShadowThatSlidesBakesNothingAgain() throws {
    let renderer = Renderer()
    let held = try [1.0, 2].map { shift in
      let style = Color.red.depth(8, bevel: 8, profile: .dome).shadow(.drop(radius: 2, x: shift))
      _ = renderer.picture(of: try list(word.foregroundStyle(style)))
      return renderer.cachedBytes
    }
    #expect(held[0] == held[1])
  }

  @Test(arguments: [Object.glass, .frosted]) func turningGlassMakesNothingAgain(object: Object) throws {
    let renderer = Renderer()
    let held = try [3.0, 11].map { degrees in
      let glass = word.object(object).rotation3DEffect(.degrees(degrees), axis: (1, 2, 0), perspective: 0.4)
      _ = renderer.picture(of: try list(glass, on: .teal))
      return renderer.cachedBytes
    }
    #expect(held[0] == held[1])
  }

  @Test func anObjectIsShapedOnceForEverySize() throws {
    let figures = try [200, 777].map { side in
      let list = try Page(size: Size(width: 400, height: 400)) { word.object(.coin) }
        .compose(pose: .rest, pixels: PixelSize(width: side, height: side)).list
      return list.layers.compactMap { if case .figure(let reference, _) = $0.shape { reference } else { nil } }
    }
    #expect(figures[0].count == Object.coin.pieces.count && figures[0] == figures[1])
  }

  @Test(arguments: 0..<fuzzRounds(40)) func wildPiecesNeverTrap(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    func wild() -> Double {
      random.chance(0.6) ? random.number(0...0.1) : random.pick([0, -1, 2, 1e-300, 1e300, .infinity, .nan])
    }
    let pieces = (0..<2).map { _ in
      Piece(
        random.pick(PieceOutline.allCases), grow: wild(), seam: wild(), height: wild(), bevel: wild(),
        profile: random.pick(DepthProfile.allCases),
        finish: Finish(metallic: wild(), roughness: wild(), clarity: wild(), iridescence: wild()),
        substance: random.pick(DepthSubstance.allCases))
    }
    let view = Circle().frame(width: 20).object(Object(pieces))
      .rotation3DEffect(.degrees(random.pick([0, 30, 89.9, 90, 180])), axis: (0, 1, 0))
    #expect(Renderer().picture(of: try list(view, side: 48)).pixels.allSatisfy { $0.alpha == 255 })
  }
}
