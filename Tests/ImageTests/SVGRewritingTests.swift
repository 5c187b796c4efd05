import Foundation
import ReliefGraphics
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage

/// Each feature is held to librsvg's own picture of plain shapes that mean the same.
@Suite struct SVGRewritingTests {
  private static let box = "<rect x='20' y='30' width='60' height='40'"
  private static let html =
    "<foreignObject x='10' y='10' width='80' height='80'><div xmlns='http://www.w3.org/1999/xhtml'"
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [
    ("\(box) style='transform:rotate(.125turn);transform-origin:center'/>", "\(box) transform='rotate(45 50 50)'/>"),
    (
      "<g style='transform-box:fill-box;transform-origin:top right;scale:50%'>\(box)/></g>",
      "<path d='M50 30h30v20H50z'/>"
    ),
    ("\(box) style='transform-box:fill-box;transform:translateY(50%)'/>", "\(box) transform='translate(0 20)'/>"),
    ("\(box) transform='translate(9-.5.5)'/>", "\(box) transform='translate(9 -.5)'/>"),
    (
      "<clipPath id='c' clipPathUnits='objectBoundingBox'><path d='M0 .25h.5v.5H0z'/></clipPath>\(box) clip-path='url(#c)' transform='rotate(45 50 50)'/>",
      "<path d='M20 40h30v20H20z' transform='rotate(45 50 50)'/>"
    ),
    (
      "<symbol id='s' viewBox='-9 -9 18 18'><path d='M0 0h99v99H0z'/></symbol><use href='#s' x='10' width='60' height='60'/>",
      "<path d='M40 30h30v30H40z'/>"
    ),
    (
      "<linearGradient id='g' href='#gone'><stop stop-color='red'/></linearGradient>\(box) fill='url(#g)'/>",
      "\(box) fill='red'/>"
    ),
    ("<polygon points='9 9 90 9 90 90 5'/>", "<path d='M9 9h81v81z'/>"),
    ("\(box) style='clip-path:circle()'/>", "<circle cx='50' cy='50' r='20'/>"),
    ("\(box) style='clip-path:ellipse(25% 9px at 25% 50%)'/>", "<ellipse cx='35' cy='50' rx='15' ry='9'/>"),
    ("\(box) style='clip-path:inset(5px 25% round 9px)'/>", "<rect x='35' y='35' width='30' height='30' rx='9'/>"),
    ("\(box) style='clip-path:polygon(0 0,100% 0,0 100%)'/>", "<path d='M20 30h60L20 70z'/>"),
    ("\(box) style='clip-path:path(\"M0 0h99v50H0z\") view-box'/>", "<path d='M20 30h60v20H20z'/>"),
    (
      "<clipPath id='a'><path d='M0 0h50v99H0z'/></clipPath><clipPath id='b'><path d='M0 0h99v50H0z' clip-path='url(#a)'/></clipPath>\(box) clip-path='url(#b)'/>",
      "<path d='M20 30h30v20H20z'/>"
    ),
    (
      "<clipPath id='a'><path d='M0 0h60v99H0z'/><path d='M40 0v99h59V0z'/></clipPath>\(box) clip-path='url(#a)'/>",
      "\(box)/>"
    ),
    (
      "<style>path{d:path('M9 9h80v80z')}circle{r:9px}</style><path/><circle cx='20' cy='80'/>",
      "<path d='M9 9h80v80z'/><circle cx='20' cy='80' r='9'/>"
    ),
    (
      "<path d='M10 50h80' stroke='red' stroke-width='20' pathLength='4' stroke-dasharray='1 2'/>",
      "<path d='M10 40h20v20H10zM70 40h20v20H70z' fill='red'/>"
    ),
    (
      "<path d='M1 5h8' transform='scale(10)' stroke='red' stroke-width='9' vector-effect='non-scaling-stroke'/>",
      "<path d='M10 50h80' stroke='red' stroke-width='9'/>"
    ),
    (
      "<path d='M1 20h4v60' transform='scale(10 1)' fill='none' stroke='red' stroke-width='9' vector-effect='non-scaling-stroke'/>",
      "<path d='M10 20h40v60' fill='none' stroke='red' stroke-width='9'/>"
    ),
    (
      "<style>rect{opacity:0;animation:1s a both}@keyframes a{from{opacity:0}to{opacity:1;fill:red}}</style>\(box)/>",
      "\(box) fill='red'/>"
    ),
    ("<style>rect{opacity:0;animation:a 1s infinite}@keyframes a{50%{opacity:1}}</style>\(box)/>", "\(box)/>"),
    ("<style>rect{animation:a 1s}@keyframes a{to{opacity:0}}</style>\(box)/>", "\(box)/>"),
    (
      "<circle cx='50' cy='50'><animate attributeName='r' values='0;40;30' dur='1s' fill='freeze'/><set attributeName='fill' to='red' begin='click'/></circle>",
      "<circle cx='50' cy='50' r='30'/>"
    ),
    (
      "\(box)><animateTransform attributeName='transform' type='rotate' to='90 50 50' dur='1s' fill='freeze'/></rect>",
      "\(box) transform='rotate(90 50 50)'/>"
    ),
    (
      "<style>@media (min-width:200px){rect{fill:red}}@media (width &lt; 200px),print{rect{display:none}}</style>\(box)/>",
      "\(box) fill='red'/>"
    ),
    (
      "<style>g{&gt; :nth-child(2n):not([r]){fill:red}}circle+circle,rect:hover{display:none}</style><g><circle r='9'/>\(box)/></g>",
      "<circle r='9'/>\(box) fill='red'/>"
    ),
    (
      "<radialGradient id='g' gradientTransform='translate(0 -9e6)'><stop/><stop offset='1' stop-color='red'/></radialGradient>\(box) fill='url(#g)'/>",
      "\(box) fill='red'/>"
    ),
    (
      "<linearGradient id='g' gradientTransform='translate(0 9e6) skewY(90)'><stop/><stop offset='1' stop-color='red'/></linearGradient>\(box) fill='url(#g)'/>",
      "<linearGradient id='g'><stop/><stop offset='1' stop-color='red'/></linearGradient>\(box) fill='url(#g)'/>"
    ),
    (
      "<radialGradient id='g' gradientTransform='translate(0,25, 0,5), scale(0,5, 1)'><stop/><stop offset='1' stop-color='red'/></radialGradient>\(box) fill='url(#g)'/>",
      "<radialGradient id='g' gradientTransform='matrix(.5 0 0 1 .25 .5)'><stop/><stop offset='1' stop-color='red'/></radialGradient>\(box) fill='url(#g)'/>"
    ),
    (
      "\(html) style='background:conic-gradient(from 90deg,red 25%,blue 0)'/></foreignObject>",
      "<path d='M10 10h80v80H10z' fill='blue'/><path d='M50 50h40v40H50z' fill='red'/>"
    ),
    (
      "\(box)/>\(html) style='backdrop-filter:invert(1);clip-path:inset(0 50% 0 0)'/></foreignObject>",
      "\(box)/><path d='M20 30h30v40H20z' fill='white'/>"
    ),
  ])
  func aFeatureIsDrawnAsItsPlainTwinIs(body: String, plain: String) throws {
    #expect(try folder.mismatch(of: body, withPlain: plain) < 0.01)
  }

  @Test func theRootIsABoxOnAPage() throws {
    let root = "transform='scale(-1 1)' style='background:red;clip-path:circle(40%)'"
    let plain = "<circle cx='50' cy='50' r='40' fill='red'/><circle cx='70' cy='50' r='9'/>"
    #expect(try folder.mismatch(of: "<circle cx='30' cy='50' r='9'/>", withPlain: plain, root: root) < 0.01)
  }

  @Test func anAngularGradientFollowsTheAngle() throws {
    let gradient = "conic-gradient(from 90deg,rgba(255, 0, 0, 1) 0deg,rgba(0, 0, 255, 1) 360deg)"
    let ink = try #require(
      try folder.svg("\(Self.html) style='background:\(gradient);height:100%;width:100%'/></foreignObject>").whole(
        keepingColors: true
      ).ink)
    for (x, y) in [(80, 60), (50, 85), (15, 50), (30, 20), (85, 40)] {
      let share = (atan2(49.5 - Double(y), 49.5 - Double(x)) + .pi) / (2 * .pi)
      let expected = UInt32(channels: SIMD4(Int32(255 * share), 0, Int32(255 - 255 * share), 255))
      #expect(ink[x, y].difference(from: expected) <= 2)
    }
  }

  @Test(arguments: [
    "fill='white' fill-opacity='.01'", "opacity='.02'", "fill='#ffffff03'", "style='fill:rgba(0,0,0,.01)'",
  ])
  func aBoxThatNobodySeesIsNoPartOfTheArtwork(paint: String) throws {
    let (boxed, bare) = (try folder.svg("<rect width='100' height='100' \(paint)/>" + circle), try folder.svg(circle))
    #expect(boxed.bounds == bare.bounds && boxed.whole().coverage == bare.whole().coverage)
  }

  @Test(arguments: ["a.png", "a.jpg", "a.webp", "a.gif", "a.bmp", "a.tif"])
  func aPictureIsToldByItsContent(name: String) throws {
    try folder.convert(nil, "-size 40x40 xc:red -size 40x40 xc:blue +append -quality 100", to: name)
    for link in [name, try folder.dataURL(name, type: "img/png"), "file:///C:/Users/old/\(name)"] {
      let plain = "<path d='M0 0h50v50H0z' fill='red'/><path d='M50 0h50v50H50z' fill='blue'/>"
      #expect(try folder.mismatch(of: "<image width='100' href='\(link)'/>", withPlain: plain) < 0.01)
    }
  }

  @Test func anotherSVGFileIsTakenInWithItsOwnStylesAndIds() throws {
    let gradient = "<linearGradient id='g'><stop stop-color='blue'/></linearGradient>"
    let shapes = "<style>@import 'a.css';</style><path id='p' d='M0 0h1v1z'/><circle cx='1.5' cy='.5' r='.5'/>"
    try folder.write("a.css", "path{fill:url(#g)}")
    try folder.write("inner.svg", svgText(gradient + shapes, "viewBox='0 0 2 1'"))
    let body =
      "<g id='g' fill='red'><image href='inner.svg' width='100' height='50'/><use href='inner.svg#p' transform='matrix(50 0 0 50 0 50)'/></g>"
    let plain = "<path d='M0 0h50v50zM0 50h50v50z' fill='blue'/><circle cx='75' cy='25' r='25'/>"
    #expect(try folder.mismatch(of: body, withPlain: plain) < 0.01)
    #expect(Artwork.linkedFiles(of: folder["ours.svg"]) == ["a.css", "inner.svg"])
    #expect(Artwork.linkedFiles(of: folder["plain.png"]) == [])
  }

  @Test(arguments: [
    (circle, false), ("<circle r='9' fill='currentColor'/><rect width='9' height='9' fill='#fff'/>", false),
    ("<style>*{fill:#000}</style>" + circle, true), ("<circle r='9' color='Black' fill='currentColor'/>", true),
  ])
  func blackByNameIsToldFromNoColour(body: String, isNamed: Bool) throws {
    #expect(try VectorDocument(ArtworkFile(folder.write("a.svg", svgText(body)))).namesBlack == isNamed)
  }

  @Test(arguments: 0..<12) func pathDataIsReadAsLibrsvgReadsIt(seed: Int) throws {
    var random = SeededRandom(seed: seed)
    let commands = (0..<6).map { _ in
      let (command, count) = random.pick([
        ("L", 2), ("H", 1), ("V", 1), ("C", 6), ("S", 4), ("Q", 4), ("T", 2), ("A", 2), ("Z", 0),
      ])
      let isRelative = random.chance(0.5)
      let numbers = (0..<count).map { _ in random.number(isRelative ? -20...20 : 10...90).fixed(1) }
      let arc =
        "\(random.integer(5...40)) \(random.integer(5...40)) \(random.integer(0...180)) \(random.pick(["00", "01", "10", "11"]))"
      return (isRelative ? command.lowercased() : command) + (command == "A" ? arc : "")
        + numbers.joined(separator: " ").replacing(" -", with: "-")
    }
    let data = "M50 50 60 40" + commands.joined()
    let paint = "fill='none' stroke='red' stroke-width='3' stroke-linejoin='round'"
    let rewritten = [Contour](pathData: data).pathData
    #expect(
      try folder.mismatch(of: "<path d='\(rewritten)' \(paint)/>", withPlain: "<path d='\(data)' \(paint)/>") < 0.01,
      "\(data)")
  }

  /// Whatever the styles, the result is a picture or a message that names the file.
  @Test func fuzz() throws {
    let sample = svgText(
      "<style>:root{--a:oklch(.5 .1 9)}g>*:nth-child(2n+1){fill:color-mix(in hsl,var(--a) 9%,#fff);font:bold 9px/2 serif;"
        + "clip-path:inset(1px 2% round 3px);animation:a 1s both}@media (9px &lt; width){@keyframes a{to{scale:2}}}</style>"
        + "<g><path id='p' d='M9 9a9 9 0 1 0 50 50q9 9 9 0z' pathLength='9' stroke-dasharray='1'/><use href='#p' x='9'/>"
        + "<text x='9 20' rotate='9' textLength='50'>a<textPath href='#p' startOffset='9%'>b c</textPath></text></g>"
        + "\(Self.html) style='background:conic-gradient(from 9deg at 9% 9%,#f00 9deg,#00f8,#000)'/></foreignObject>")
    let tokens = [
      "(", ")", "{", "}", ",", ";", ":", " ", "-", "0", "1e308", "9999999999999999999", "%", "#", "[", "n", "\"",
    ]
    var random = SeededRandom(seed: 1)
    for _ in 0..<fuzzRounds(60) {
      var bytes = Array(sample.utf8)
      // Most changes leave it well formed, so that they reach what reads the values.
      for _ in 0..<4 {
        let index = random.pick(bytes.indices.dropFirst(70).filter { "0129(),:;%".utf8.contains(bytes[$0]) })
        bytes.replaceSubrange(index..<index + random.integer(0...1), with: random.pick(tokens + [""]).utf8)
      }
      let path = try folder.write("mutant", bytes)
      do throws(ReliefError) {
        #expect(try VectorDocument(ArtworkFile(path)).raster(side: 32).picture.width == 32)
      } catch {
        #expect(error.file == path)
      }
    }
  }
}
