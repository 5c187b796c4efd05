import Foundation
import ReliefExport
import ReliefGraphics
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

private func logo(_ shapes: String, in scratch: ScratchFolder, named name: String = "logo", look: String = "carved")
  throws -> SceneDocument
{
  let svg = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">\#(shapes)</svg>"#
  return try SceneSource(path: scratch.write(name + ".svg", svg)).load(
    ArtworkOptions(look: #require(Look(rawValue: look))))
}

private func picture(_ path: String, side: Int) throws -> Picture {
  let pixels = try decodedPixels(path)
  try #require(pixels.count == side * side, "\(path)")
  return Picture(width: side, height: side, pixels: pixels)
}

/// A cross that stands off centre, in a wide margin. At 16 pixels its edges fall between them.
private let cross = ##"<path d="M30 10h20v10h10v20h-10v10h-20v-10h-10v-20h10z" fill="#e03020"/>"##

@Suite struct IconTests {
  private let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  private func smallest(of shapes: String, look: String = "carved") throws -> Picture {
    try Export(logo(shapes, in: scratch, look: look), to: scratch["a.ico"]).run()
    try run(["icotool", "--extract", "--width=16", "--output", scratch["16.png"], scratch["a.ico"]])
    return try picture(scratch["16.png"], side: 16)
  }

  @Test func aSmallIconIsFlatAndCrispAndHasNoMargin() throws {
    let icon = try smallest(of: cross)
    for index in icon.pixels.indices {
      let isInk = (4..<12).contains(index % 16) || (4..<12).contains(index / 16)
      #expect(isInk ? icon.pixels[index].levels(from: 0xFFE0_3020) <= 40 : icon.pixels[index].alpha <= 40)
    }
    let listing = try run(["icotool", "--list", scratch["a.ico"]]).output
    #expect(listing.matches(of: /width=(\d+)/).map(\.1) == ["16", "24", "32", "48", "256"])
  }

  @Test func aSampleIsTheIconThatIsWritten() throws {
    let sample = try Export(logo(cross, in: scratch), to: "").iconSamples()[0]
    let written = try smallest(of: cross)
    let shown = sample.figure.stencil(scale: .one, region: PixelRect(written.size), keepingColors: true)
    let ink = try #require(shown.ink)
    #expect(zip(ink.pixels, written.pixels).allSatisfy { $0.levels(from: $1.premultiplied) <= 1 })
  }

  @Test func aLogoThatWouldVanishOnADarkTabGetsATile() throws {
    let icon = try smallest(of: #"<circle cx="50" cy="50" r="40" fill="black"/>"#)
    #expect(icon[8, 8] == 0xFF00_0000 && icon[8, 0] == 0xFFFF_FFFF && icon[0, 0].alpha < 40)
  }

  @Test(arguments: [("pin", 0xFFFF_D98A), ("sticker", 0xFFFA_FAFD)] as [(String, UInt32)])
  func aSmallIconKeepsTheBackingThatShowsThroughItsHoles(look: String, plate: UInt32) throws {
    let icon = try smallest(
      of: ##"<circle cx="50" cy="50" r="35" fill="none" stroke="#e03020" stroke-width="30"/>"##, look: look)
    #expect(icon[8, 8].levels(from: plate) <= 2 && icon[8, 3].levels(from: 0xFFE0_3020) <= 2 && icon[0, 0].alpha == 0)
  }

  @Test func aSetThatIsCancelledOrFailsLeavesWhatWasThere() throws {
    let document = try logo(cross, in: scratch)
    var share = 0.0
    #expect(throws: ReliefError.cancelled) {
      try Export(document, to: scratch["new/set"], as: .init(named: "icons"))
        .run(progress: { share = $0 }, isCancelled: { share > 0.4 })
    }
    #expect(scratch.names == ["logo.svg"])

    try Files.makeFolder(scratch["web/icon-96.png"])
    try scratch.write("web/favicon.ico", "old")
    #expect(throws: ReliefError.self) { try Export(document, to: scratch.path, as: .init(named: "icons")).run() }
    #expect(try scratch.text("web/favicon.ico") == "old" && Files.names(in: scratch["web"]).count == 2)
  }
}

@Suite struct SlowIconSetTests {
  @Test func aTilesGradientRunsOnToTheEdgesWithNoSeam() throws {
    let scratch = try ScratchFolder()
    let tile = """
      <linearGradient id="g" x2="1" y2="1"><stop stop-color="#403090"/><stop offset="1" stop-color="#9060d0"/></linearGradient>
      <rect width="100" height="100" fill="url(#g)"/><path d="M18 18h64v64H18z" fill="none" stroke="#fff" stroke-width="6"/>
      """
    try Export(logo(tile, in: scratch), to: scratch["set"], as: .init(named: "icons")).run()
    let icon = try picture(scratch["set/web/icon-maskable-512.png"], side: 512)
    let mark = try #require((0..<256).first { icon[$0, $0].channels.y > 200 })
    try #require(mark > 100)
    let diagonal: [UInt32] = (0..<mark - 16).map { icon[$0, $0] }
    #expect(zip(diagonal, diagonal.dropFirst(8)).allSatisfy { $0.levels(from: $1) <= 5 })
    #expect(icon[2, 2].levels(from: icon[509, 509]) > 80)
  }

  @Test func aRoundedSquarePinFillsTheTileAndItsMetalTheCorners() throws {
    let scratch = try ScratchFolder()
    let pin = try logo(##"<rect width="100" height="100" rx="20" fill="#e03020"/>"##, in: scratch, look: "pin")
    try Export(pin, to: scratch["set"], as: .init(named: "icons")).run()
    let icon = try picture(scratch["set/web/apple-touch-icon.png"], side: 180)
    #expect(icon[2, 2].levels(from: 0xFFFF_D98A) < 20)
    let round = try picture(scratch["set/web/icon-maskable-512.png"], side: 512)
    #expect(round[2, 2] == (try pin.picture(at: .rest, size: PixelSize(width: 100, height: 100)))[0, 0])
    #expect(icon[24, 90].levels(from: 0xFFE0_3020) < 70 && icon[3, 90].channels.y > 100)
  }

  @Test(arguments: [(16, true), (4, false)]) func aSquareWithAHoleFillsTheTileUnlessItIsOnlyAFrame(
    border: Int, fills: Bool
  ) throws {
    let (scratch, hole) = (try ScratchFolder(), "M\(border) \(border)H\(100 - border)L50 \(100 - border)H\(border)z")
    let square = try logo(##"<path d="M0 0H100V100H0z\##(hole)" fill="#e03020" fill-rule="evenodd"/>"##, in: scratch)
    try Export(square, to: scratch["set"], as: .init(named: "icons")).run()
    let icon = try picture(scratch["set/web/apple-touch-icon.png"], side: 180)
    #expect((icon[170, 170].channels.y < 100) == fills)
  }

  @Test func aGradientInOnePartIsCutAndNotPaintedInSmallIconsToo() throws {
    let scratch = try ScratchFolder()
    let ramp =
      ##"<linearGradient id="g"><stop stop-color="#80f"/><stop offset="1" stop-color="#a4f"/></linearGradient>"##
    let stone = try logo(ramp + #"<path d="M50 0L100 100H0z" fill="url(#g)"/>"#, in: scratch, look: "stone")
    try Export(stone, to: scratch["set"], as: .init(named: "icons")).run()
    let ink = try picture(scratch["set/linux/hicolor/32x32/apps/logo.png"], side: 32)[16, 20].rgb
    #expect(ink.x > ink.z && ink.x < 0.5)
  }

  @Test(arguments: [("#1db954", "black"), ("#1db954", "white"), ("#101010", "#ff8000")])
  func aThemedIconTellsAMarkFromItsDisc(disc: String, mark: String) throws {
    let scratch = try ScratchFolder()
    let shapes = #"<circle cx="50" cy="50" r="50" fill="\#(disc)"/><path d="M20 40h60v20h-60z" fill="\#(mark)"/>"#
    try Export(logo(shapes, in: scratch), to: scratch["set"], as: .init(named: "icons")).run()
    let icon = try picture(scratch["set/android/mipmap-hdpi/ic_launcher_monochrome.png"], side: 162)
    #expect([icon[81, 81].alpha, icon[81, 58].alpha].sorted() == [0, 255])
  }

  @Test func eachPlatformGetsWhatItAsksFor() throws {
    let scratch = try ScratchFolder()
    let name = #"A "b" <c> & \d"#
    try Export(logo(cross, in: scratch, named: name), to: scratch["set"], as: .init(named: "icons")).run()

    let manifest =
      try JSONSerialization.jsonObject(with: Data(scratch.bytes("set/web/site.webmanifest"))) as? [String: Any]
    #expect(manifest?["name"] as? String == name)
    let linked = try (scratch.text("set/web/head.html") + scratch.text("set/web/site.webmanifest"))
      .matches(of: /(?:href=|"src": )"([^"]+)"/).map(\.1)
    #expect(linked.count == 7 && linked.allSatisfy { Files.exists(scratch["set/web/\($0)"]) })
    _ = try JSONSerialization.jsonObject(with: Data(scratch.bytes("set/apple/AppIcon.appiconset/Contents.json")))
    #expect(try run(["xmllint", "--noout", scratch["set/android/mipmap-anydpi-v26/ic_launcher.xml"]]).status == 0)

    let opaque = ["web/apple-touch-icon.png", "web/icon-maskable-512.png", "apple/AppIcon.appiconset/icon-1024.png"]
    let kinds = try run(["identify", "-format", "%w %[channels] "] + opaque.map { scratch["set/" + $0] }).output
    #expect(kinds.matches(of: /(\d+) (\w+)/).map { "\($0.1) \($0.2)" } == ["180 srgb", "512 srgb", "1024 srgb"])

    func reach(_ file: String, side: Int, isInk: (UInt32) -> Bool) throws -> Double {
      let icon = try picture(scratch["set/" + file], side: side)
      let places = icon.pixels.indices.filter { isInk(icon.pixels[$0]) }.map {
        Point(Double($0 % side), Double($0 / side))
      }
      return 2 * (places.map { ($0 + 0.5 - Double(side) / 2).length }.max() ?? 0) / Double(side)
    }
    #expect((0.6...0.8).contains(try reach("web/icon-maskable-512.png", side: 512) { $0.channels.x < 128 }))
    for layer in ["foreground", "monochrome"] {
      let share = try reach("android/mipmap-hdpi/ic_launcher_\(layer).png", side: 162) { $0.alpha > 128 }
      #expect((0.45...66.0 / 108).contains(share))
    }

    try run(["icns2png", "--extract", "--output", scratch.path, scratch["set/apple/a-b-c-d.icns"]])
    let tile = try picture(scratch["a-b-c-d_1024x1024x32.png"], side: 1024).map { $0.alpha == 255 ? 255 as UInt8 : 0 }
    #expect(tile.inkedRegion == PixelRect(x: 100, y: 100, width: 824, height: 824))
    #expect(try picture(scratch["a-b-c-d_16x16x32.png"], side: 16)[8, 8].levels(from: 0xFFE0_3020) <= 2)
    #expect(
      Files.names(in: scratch["set/linux/hicolor"]).count == 8 && Files.exists(scratch["set/windows/a-b-c-d.ico"]))
  }
}
