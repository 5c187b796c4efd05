import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import TestSupport
import Testing

/// A logo comes out as it went in.
@Suite struct OwnColorTests {
  private let scratch: ScratchFolder

  init() throws { scratch = try ScratchFolder() }

  private func logo(_ shapes: String, look: Look = .standard) throws -> SceneDocument {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 100">\#(shapes)</svg>"#
    return try SceneSource.artwork(scratch.write("\(scratch.names.count).svg", svg)).load(ArtworkOptions(look: look))
  }

  private func disc(_ keys: String, at x: Int = 100) -> String { #"<circle cx="\#(x)" cy="50" r="40" \#(keys)/>"# }

  private func picture(of document: SceneDocument) throws -> Picture {
    Renderer().picture(of: try document.page.compose(pose: .rest, pixels: PixelSize(width: 300, height: 200)).list)
  }

  @Test func theDefaultLookIsCarved() throws {
    #expect(try SceneSource.text("Hi", font: nil).load().content.look?.rawValue == "carved")
  }

  @Test(arguments: ["carved", "raised", "letterpress", "inner", "emboss", "peek"])
  func aColourThatIsNamedIsKept(name: String) throws {
    for color in ["red", "lime", "navy", "#333", "black", "#000"] {
      #expect(try logo(disc(#"fill="\#(color)""#), look: look(name)).content.fill == .original, "\(color)")
    }
    let word = try SceneSource.text("Hi", font: nil).load(ArtworkOptions(look: look(name))).content.fill
    for keys in ["", #"fill="currentColor""#] {
      #expect(try logo(disc(keys), look: look(name)).content.fill == word && word != .original)
    }
  }

  @Test(arguments: ["carved", "gold"]) func aPhotographIsOnePieceInItsOwnColours(name: String) throws {
    try #require(
      try run([
        "convert", "rose:", "-resize", "500%", "-seed", "1", "-attenuate", "0.3", "+noise", "gaussian",
        scratch["a.jpg"],
      ]).status == 0
    )
    let node = try SceneSource.artwork(scratch["a.jpg"]).load(ArtworkOptions(look: look(name))).content
    #expect(node.fill == .original && node.depth?.edges == .outline)
  }

  @Test func aCompressedLogoIsNoPhotograph() throws {
    let stripes = (1...12).map { "line \(28 * $0),60 \(28 * $0 + 30),340" }.joined(separator: " ")
    let drawing = ["convert", "-size", "400x400", "xc:white", "-stroke", "red", "-strokewidth", "12", "-draw", stripes]
    try #require(try run(drawing + ["-quality", "40", scratch["a.jpg"]]).status == 0)
    #expect(
      try SceneSource.artwork(scratch["a.jpg"]).load(ArtworkOptions(look: look("gold"))).content.fill != .original)
  }

  @Test(arguments: [("navy", 2), ("#00436f", 2), ("#444", 2), ("red", 1), ("#06f", 1), ("gray", 1)])
  func onADarkPageOnlyDarkColoursGetAKeyline(color: String, layers: Int) throws {
    var document = try logo(disc(#"fill="\#(color)""#))
    document.background = try SceneColor(parsing: "#0d1117")
    #expect(try document.layers().count == layers)
  }

  @Test(arguments: ["carved", "raised", "letterpress", "inner", "emboss", "peek"], ["black", "white"])
  func whatWouldVanishGetsAKeylineAllRound(name: String, color: String) throws {
    var document = try logo(disc(#"fill="\#(color)""#, at: 50) + disc(#"fill="red""#, at: 150), look: look(name))
    document.background = try SceneColor(parsing: color)
    let lined = try picture(of: document)
    document.content.keyline = false
    let changes = lined.combined(with: try picture(of: document)) { UInt8(abs($0.channels.y - $1.channels.y)) }
    let line = try #require(changes.inkedRegion)
    #expect(line.x + line.width < 150 && abs(line.width - line.height) <= 2)

    // Each ray from the middle of the disc crosses a line that is plain to see, and fine.
    for degrees in stride(from: 0.0, to: 360, by: 15) {
      let way = Point(cos(degrees * .pi / 180), sin(degrees * .pi / 180))
      let ray = (0...line.width / 2 + 1).map { line.rect.center + way * Double($0) }.map {
        changes[Int($0.x), Int($0.y)]
      }
      #expect((1...3).contains(ray.count { $0 > 20 }), "\(degrees)°: \(ray.suffix(6))")
    }
  }

  @Test func aKeylineGoesByThePlateBehind() throws {
    var document = try logo(disc(#"fill="white""#))
    let mark = document.content
    func layers(page: SceneColor, plate color: SceneColor) throws -> Int {
      var plate = SceneNode(.rectangle())
      plate.fill = .color(color)
      document = SceneDocument(background: page, content: SceneNode(.zstack(), children: [plate, mark]))
      return try document.layers().count
    }
    #expect(try layers(page: .white, plate: .black) == 2 && layers(page: .black, plate: .white) == 3)
    #expect(try layers(page: SceneColor(.clear), plate: SceneColor(.clear)) == 2)
  }
}
