import Foundation
import ReliefExport
import ReliefGraphics
import TestSupport
import Testing

/// Units are millimetres here, since each object is 60 of them wide.
struct ShapeTests {
  let files: ScratchFolder
  let plate = solid(box(60, 40), height: 12)

  init() throws { files = try ScratchFolder() }

  @Test func volumesMatchTheirFormulas() throws {
    func round(height: Double, bevel: Double = 0, _ profile: DepthProfile = .flat) -> Solid {
      solid(disc(radius: 10), at: [7, 9], height: height, bevel: bevel, profile: profile)
    }
    func frustum(_ wide: Double, _ narrow: Double) -> Double {
      .pi * (wide * wide * wide - narrow * narrow * narrow) / 3
    }
    let cases: [(Solid, Double)] = [
      (solid(box(21, 13), at: [5, 3], height: 4), 21 * 13 * 4),
      (round(height: 5), .pi * 100 * 5),
      (round(height: -5), -.pi * 100 * 5),
      (round(height: 10, bevel: 10, .round), 2 * .pi * 1_000 / 3),
      (round(height: -10, bevel: 10), -frustum(10, 0)),
      (round(height: 5, bevel: 2), .pi * 100 * 3 + frustum(10, 8)),
      // A cut's bevel is its lip.
      (round(height: -5, bevel: 2), -frustum(10, 8) - .pi * 64 * 3),
    ]
    let paths = try cases.enumerated().map {
      try files.write("\($0).stl", Model(of: frame(plate, $1.0), width: 60, for: .printing).stl)
    }
    for (bodies, (_, volume)) in zip(try measure(paths), cases) {
      let body = bodies[0]
      #expect(body.isPrintable && abs(body.footprint - 2_400) < 0.5)
      #expect(abs((body.volume - 12 * body.footprint) / volume - 1) < 0.003)
    }
  }

  @Test func anOutlineIsTrueAndNotMirroredAndFlatAreasAreCheap() throws {
    let list = frame(plate, solid(disc(radius: 10), at: [7, 3], height: 5))
    let triangles = try Model(of: list, width: 60, for: .printing).corners
    let wall = triangles.filter { $0.contains { $0.z > 16 } && $0.contains { $0.z < 13 } }
    let corners = wall.flatMap { $0 }
    let middles = wall.flatMap { each in (0..<3).map { each[$0].mixed(with: each[($0 + 1) % 3], by: 0.5) } }
    // Near the top of the picture is far from the viewer of the bed.
    let misses = (corners + middles).map { abs((Point($0.x, $0.y) - Point(17, 27)).length - 10) }
    #expect(try #require(misses.max()) < 0.02)
    #expect(triangles.count < 1_200)
  }

  @Test func loosePiecesAndCutsGetAPlate() throws {
    let (left, right) = (solid(box(20, 40), height: 3), solid(box(20, 40), at: [40, 0], height: 3))
    let lists = [frame(left, right), frame(solid(box(60, 40), height: -3))]
    let paths = try lists.enumerated().flatMap { index, list in
      [
        try files.write("\(index).stl", Model(of: list, width: 60, for: .printing).stl),
        try files.write("\(index).glb", Model(of: list, width: 60, for: .viewing).glb),
      ]
    }
    let bodies = try measure(paths).map { $0[0] }
    #expect(bodies[0].isPrintable && bodies[2].isPrintable && bodies.allSatisfy(\.isSound))
    #expect(bodies.map(\.pieces) == [1, 2, 1, 1])
    // The margin is 4, and the plate is 2 mm thick under the lowest point.
    let size = SIMD3<Double>(68, 48, 3) * (60.0 / 68) + SIMD3<Double>(0, 0, 2)
    #expect((bodies[2].high - size).length < 0.02)
  }

  @Test func eachColorIsABodySetIntoTheFirst() throws {
    let (red, blue) = (RGBA(red: 1, green: 0, blue: 0), RGBA(red: 0, green: 0, blue: 1))
    let list = frame(
      plate, solid(box(20, 20), at: [5, 5], height: 2, color: red),
      solid(box(10, 10), at: [25, 25], height: 0, color: blue))
    let bodies = try measure([files.write("a.3mf", Model(of: list, width: 60, for: .printingInColor).threeMF)])[0]
    #expect(bodies.map(\.color) == ["#FFFFFF", "#FF0000", "#0000FF"] && bodies.allSatisfy(\.isSound))
    // The inlays are 0.6 mm deep.
    for (body, volume) in zip(bodies, [28_800.0 - 300, 1_040, 60]) {
      #expect(abs(body.volume / volume - 1) < 0.003)
    }
  }

  /// Corners fall on a coarse grid, so that outlines often touch, cross and coincide.
  @Test func randomShapesAreSound() throws {
    let seeds = 0..<fuzzRounds(16)
    let paths = try seeds.flatMap { seed in
      var random = SeededRandom(seed: seed)
      func place() -> Point { Point(Double(random.integer(0...8)), Double(random.integer(0...8))) * 6 }
      let solids = (0..<random.integer(1...7)).map { index in
        let corners = (0..<random.integer(3...12)).map { _ in place() }
        let edges: [Path.Element] = corners.map {
          random.chance(0.7) ? .line(to: $0) : .curve(to: $0, control1: place(), control2: place())
        }
        let scribble = Path([.move(to: place())] + edges, fillRule: random.pick([.evenOdd, .nonZero]))
        return solid(
          random.pick([.path(scribble), .path(scribble), box(12, 18), disc(radius: 12), box(40, 0.2)]), at: place() / 2,
          height: random.pick([-6, -2, 2, 2, 5] + (index > 0 ? [0] : [])), bevel: random.pick([0, 0, 0.3, 2, 8]),
          profile: random.pick(DepthProfile.allCases),
          color: random.pick([.white, .black, RGBA(red: 1, green: 0, blue: 0), RGBA(red: 0, green: 1, blue: 0)]))
      }
      let model = try Model(of: frame(solids), width: 15, for: .printingInColor)
      return [try files.write("\(seed).stl", model.stl), try files.write("\(seed).3mf", model.threeMF)]
    }
    let found = try measure(paths)
    for seed in seeds {
      let (whole, parts) = (found[2 * seed][0], found[2 * seed + 1])
      #expect(whole.isPrintable && parts.allSatisfy(\.isSound) && parts[0].pieces == 1, "seed \(seed)")
      #expect(abs(parts.reduce(0) { $0 + $1.volume } / whole.volume - 1) < 1e-4, "seed \(seed)")
    }
  }

  @Test func whatIsNarrowerThanTheNozzleIsMarked() throws {
    let bars = [(10.0, 0.3, 1.0), (20, 0.5, 1), (30, 0.3, -1), (40, 0.5, -1)]
    let list = frame([plate] + bars.map { solid(box($1, 20), at: [$0, 10], height: $2) })
    let check = try PrintCheck(of: list, width: 60)
    let marks = check.thin.polygons().map(Rect.init(around:))
    try #require(marks.count == 2)
    for (mark, x) in zip(marks, [10.15, 30.15]) {
      #expect((mark.center - [x, 20]).length < 0.1 && mark.size.height > 19)
    }
    #expect((check.size - [60, 40, 13]).length < 0.02)
    #expect(try PrintCheck(of: list, width: 100).thin.elements.isEmpty)
  }

  @Test func aHeightMapHasSixteenBits() throws {
    let list = frame(solid(box(20, 20), at: [4, 2], height: -3), solid(box(20, 30), at: [30, 5], height: 7, bevel: 7))
    let map = try HeightMap(of: list)
    try run(["ffmpeg", "-i", files.write("a.png", map.png), "-f", "rawvideo", "-pix_fmt", "gray16le", files["raw"]])
    let levels = try files.bytes("raw").withUnsafeBytes { Array($0.bindMemory(to: UInt16.self)) }
    try #require(levels.count == 60 * 40 && abs(map.range - 10) < 1e-3)
    for (x, y, height) in [(0, 0, 0), (3, 9, 0), (4, 9, -3), (9, 21, -3), (9, 22, 0), (40, 20, 7), (32, 20, 2.5)] {
      #expect(abs(Double(levels[y * 60 + x]) - (height + 3) * 6_553.5) < 40, "at \(x), \(y)")
    }
  }
}
