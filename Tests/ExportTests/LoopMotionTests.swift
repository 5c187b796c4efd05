import Foundation
import ReliefExport
import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct LoopMotionTests {
  private let scratch: ScratchFolder
  private let size = PixelSize(width: 120, height: 80)
  private let document: SceneDocument

  init() throws {
    scratch = try ScratchFolder()
    let letter = ##"{"type": "text", "text": "F", "font": {"size": 70, "weight": 900}, "fill": "#b06020"}"##
    document = try parse(letter, size: "[120, 80]", background: "clear")
  }

  private func write(_ motion: SceneExport.Motion, to name: String) throws {
    var export = Export(document, to: scratch[name])
    (export.document.export.motion, export.document.export.seconds) = (motion, 0.8)
    try export.run()
  }

  private func frames(of motion: SceneExport.Motion) throws -> [Picture] {
    try write(motion, to: "a.apng")
    let pixels = try decodedPixels(scratch["a.apng"])
    try #require(pixels.count == 20 * size.area)
    return (0..<20).map {
      Picture(width: 120, height: 80, pixels: Array(pixels[($0 * size.area)...].prefix(size.area)))
    }
  }

  private var still: Picture { get throws { try document.picture(at: .rest, size: size) } }

  @Test func aSweepCrossesOnceAndRests() throws {
    let (frames, still) = (try frames(of: .sweep), try still)
    #expect(frames[0] == still && frames[12...].allSatisfy { $0 == still })
    #expect(frames.allSatisfy { zip($0.pixels, still.pixels).allSatisfy { abs(Int($0.alpha) - Int($1.alpha)) <= 1 } })
    let lit = frames.compactMap {
      $0.combined(with: still) { $1.alpha == 255 && $0.channels.y > $1.channels.y + 30 ? 255 as UInt8 : 0 }.inkedRegion
    }
    let places = lit.map(\.rect.center.x)
    #expect(places.count >= 2 && places == places.sorted())
  }

  @Test func aSpinNarrowsTwiceAndItsBackIsNoMirrorImage() throws {
    let (frames, still) = (try frames(of: .spin), try still)
    let areas = frames.map { $0.map(\.alpha).total }
    #expect(frames[0] == still && frames[10] == still)
    #expect([areas[1..<10], areas[11...]].allSatisfy { $0.min() ?? .max < areas[0] / 3 })
  }

  @Test(arguments: ["coin", "pin"]) func anObjectSpinsWithAnEdgeAndABack(look: String) throws {
    let options = ArtworkOptions(look: try #require(Look(rawValue: look)), fill: .color(SceneColor(.blue)))
    var scene = try SceneSource.text("F", font: nil).load(options)
    (scene.background, scene.export.motion) = (SceneColor(.clear), .spin)
    let (orbit, renderer) = (Export.Orbit(of: scene), Renderer())
    let frames = try [0, 0.342, 0.345, 0.5].map {
      renderer.picture(
        of: try orbit.page(of: scene, at: $0).compose(pose: .rest, pixels: PixelSize(width: 240, height: 240)).list)
    }
    let boxes = try frames.map { try #require($0.map { $0.alpha > 240 ? 255 as UInt8 : 0 }.inkedRegion).rect }
    // Just before and after it is edge on.
    #expect(boxes[1...2].allSatisfy { (4...24).contains($0.size.width) })
    #expect(abs(boxes[1].center.x - boxes[2].center.x) <= 2 && abs(boxes[3].size.width - boxes[0].size.width) <= 2)
    let enamel = frames.map { $0.pixels.count { $0.alpha == 255 && $0.channels.x > $0.channels.z + 40 } }
    #expect(enamel[0] > 500 && (look == "pin" ? enamel[3] == 0 : enamel[3] == enamel[0]))
  }

  @Test func aRevealGoesFromNothingToTheStillAndPlaysOnce() throws {
    let frames = try frames(of: .reveal)
    #expect(try frames[0].map(\.alpha).total == 0 && frames[19] == still)
    let apng = try scratch.bytes("a.apng")
    #expect(apng.number(at: try #require(apng.find("acTL")).upperBound + 4, width: 4) == 1)
    try write(.reveal, to: "a.gif")
    #expect(try scratch.bytes("a.gif").find("NETSCAPE") == nil)
    try write(.reveal, to: "a.webp")
    #expect(try run(["webpinfo", scratch["a.webp"]]).output.contains(/Loop count *: 1\n/))
  }

  @Test func aClearGIFOfASweepKeepsItsOutline() throws {
    try write(.sweep, to: "a.gif")
    let pixels = try decodedPixels(scratch["a.gif"])
    let outline = try still.pixels.map { $0.alpha >= 128 }
    #expect(pixels.suffix(size.area).map { $0.alpha > 0 } == outline)
  }
}
