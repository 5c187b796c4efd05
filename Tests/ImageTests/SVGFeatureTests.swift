import Foundation
import ReliefGraphics
import ReliefPNG
import TestSupport
import Testing

@testable import ReliefImage
@testable import ReliefWriters

/// What browsers draw and librsvg alone does not.
@Suite struct SVGFeatureTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  /// The colours of two squares, for which A and B in `body` stand.
  private func colors(_ body: String) throws -> [UInt32] {
    let shapes = body.replacing("<A", with: #"<rect width="40" height="40""#)
      .replacing("<B", with: #"<rect x="50" width="40" height="40""#)
    let artwork = try folder.svg(shapes)
    #expect(artwork.warnings.isEmpty)
    let ink = try #require(artwork.whole(keepingColors: true).ink)
    return [ink[20, 20], ink[70, 20]]
  }

  @Test(arguments: [
    "<style>:root{--a:red;--b:#00f}</style><A style='fill:var(--a)'/><B fill='var( --b )'/>",
    "<style>/* } */svg{--a:red;--c:blue;--b:var(--c)} .a{fill:var(--a)} #b{fill:var(--b)}</style><A class='x a'/><B id='b'/>",
    "<A fill='var(--no, red)'/><B fill='var(--no, var(--nor, rgb(0, 0, 255)))'/>",
    "<style>#i{--c:red} g{--c:lime} g.b > rect{--c:blue} rect{fill:var(--c)}</style><g id='i'><A/></g><g class='b'><B/></g>",
    "<style>rect{fill:var(--c)} .b{fill:blue}</style><g style='--c:red'><A/></g><g style='--c:lime'><B class='b'/></g>",
    "<symbol id='s'><A fill='var(--c, red)'/></symbol><use href='#s'/><use xlink:href='#s' x='50' style='--c:blue'/>",
    "<style><![CDATA[.a{fill:lime} @media (prefers-color-scheme: light){.a{fill:red}} .b{fill:blue}"
      + "@media screen and (prefers-color-scheme:dark){rect{fill:white!important}}]]></style><A class='a'/><B class='b'/>",
    "<style>:root{--a:red}@media(prefers-color-scheme:dark){:root{--a:lime}}</style><A fill='var(--a)'/><B fill='blue'/>",
    "<A style='fill:light-dark(rgb(255, 0, 0), white)'/><B fill='color(srgb 0 0 100%)'/>",
    // sRGB's primaries, as CSS Color 4 gives them in the other spaces.
    "<A fill='oklch(62.796% 0.25768 29.234deg)'/><B fill='oklab(0.45201 -0.03246 -0.31153 / 1)'/>",
    "<A fill='hwb(0 0% 0%)'/><B fill='#00f icc-color(printer, 1, 1, 0, 0)'/>",
    "<A fill='color(display-p3 0.91749 0.20029 0.13856)'/><B fill='color(display-p3 0 0 0.95959)'/>",
  ])
  func redAndBlue(body: String) throws {
    #expect(try colors(body) == [0xFFFF_0000, 0xFF00_00FF])
  }

  /// The right values are Chromium's.
  @Test(
    arguments: [
      ("lab(50 40 -50)", 0x965DCD), ("lch(60% 60 120)", 0x6E9E29), ("hsl(1.2rad 80% 40%)", 0xA0B814),
      ("color(rec2020 .6 .3 .2)", 0xC24D3C), ("color(a98-rgb .2 .6 .3)", 0x009A45),
      ("color(prophoto-rgb .5 .4 .2)", 0xAF7332), ("color(xyz .3 .2 .5)", 0xAD5BBC),
      ("color-mix(in oklch,red,blue)", 0xBA00C2), ("color-mix(in hsl longer hue,gold 30%,navy)", 0x009DA6),
      ("color-mix(in lab,currentColor,white 40%)", 0x7DB2B1), ("color-mix(in hwb,orange,purple)", 0xC00022),
      ("color-mix(in lch,white,blue)", 0xAF89FF), ("color-mix(in srgb-linear,red,lime)", 0xBCBC00),
    ] as [(String, UInt32)])
  func newerColours(color: String, rgb: UInt32) throws {
    #expect(try colors("<A color='teal' fill='\(color)'/>")[0].difference(from: rgb | .black) <= 1)
  }

  @Test func illustratorsOwnForeignObjectIsNoLoss() throws {
    let artwork = try folder.svg("<switch><foreignObject requiredExtensions='ai'/><g>\(circle)</g></switch>")
    #expect(artwork.warnings.isEmpty && artwork.whole().coverage[50, 50] == 255)
  }

  @Test func aDropShadowLiesUnderItsShape() throws {
    let filter = "<filter id='f' width='3'><feDropShadow dx='50' dy='0' stdDeviation='0' flood-color='blue'/></filter>"
    #expect(try colors(filter + "<A fill='red' filter='url(#f)'/>") == [0xFFFF_0000, 0xFF00_00FF])
  }

  @Test func aSeamLeavesNoGapInTheColours() throws {
    let halves = #"<path d="M9 9h41.5v80H9z" fill="red"/><path d="M50.5 9h40v80h-40z" fill="red"/>"#
    #expect(try folder.svg(halves).whole(keepingColors: true).ink?[50, 50] == 0xFFFF_0000)
  }

  @Test func linkedPicturesAreHeldToTheLimit() throws {
    let header = PNGChunk.header(size: PixelSize(width: 10_000, height: 10_001), hasAlpha: true)
    try folder.write("a b.png", header)
    try folder.write(
      "a.gif", Array("GIF89a".utf8) + [0x10, 0x27, 0x11, 0x27, 0, 0, 0, 0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0x3B])
    try folder.write("inner.svg", svgText("<image id='i' href='a%20b.png'/>"))
    let nested = Data(svgText("<image href='data:;base64,\(Data(header).base64EncodedString())'/>").utf8)
    for part in [
      "<image href='a%20b.png'/>",
      "<filter id='f'><feImage href='./a b.png'/></filter><rect width='9' height='9' filter='url(#f)'/>",
      "<image href='a.gif'/>",
      "<image href='inner.svg'/>", "<use href='inner.svg#i'/>",
      "<image href='data:image/svg+xml;base64,\(nested.base64EncodedString())'/>",
    ] {
      #expect(refusal(try folder.write("\(UUID()).svg", svgText(circle + part))).contains("10000×10001"), "\(part)")
    }
  }

  @Test func aLinkedFileKeepsItsFallbackColours() throws {
    try folder.write("inner.svg", svgText("<rect id='a' width='40' height='40' fill='url(#gone) red'/>"))
    #expect(try colors("<use href='inner.svg#a'/><B fill='blue'/>") == [0xFFFF_0000, 0xFF00_00FF])
  }

  @Test func theFileAloneDecidesWhetherThereIsADraft() throws {
    // Few bytes and slow to draw, and many bytes but quick.
    #expect(try folder.svg("<circle cx='50' cy='50' r='40' stroke='red' stroke-dasharray='.02'/>").draft == nil)
    #expect(try folder.svg(circle + String(repeating: "<g/>", count: 10_000)).draft != nil)
  }
}
