import Foundation
import ReliefGraphics
import TestSupport
import Testing

@testable import ReliefImage

@Suite struct SVGTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [0.5, 1, 3]) func drawnAfreshAtEachScale(scale: Double) throws {
    let stencil = try folder.svg(circle).whole(scale: scale)
    // cairo's curves may stray by a tenth of a pixel, and the formula is not an exact area.
    #expect(stencil.coverage.distance(to: disc(side: Int(100 * scale), radius: 40 * scale)) <= 45 && stencil.ink == nil)
  }

  @Test(arguments: ["", #"opacity=".99""#]) func cornerOfAHugeDrawingIsSharp(layer: String) throws {
    let artwork = try folder.svg(
      #"<g \#(layer)><rect x="25" y="25" width="50" height="50"/><rect x="30" y="30" width="1" height="1"/></g>"#)
    let region = PixelRect(x: 3_996, y: 3_996, width: 8, height: 8)
    let coverage = artwork.stencil(scale: Point(160, 160), region: region, keepingColors: false).coverage
    #expect(coverage.distance(to: Mask(8, 8) { min($0, $1) >= 4 ? 255 : 0 }) <= 3)
  }

  @Test func abuttingShapesLeaveNoSeam() throws {
    let halves = #"<rect x="10" y="10" width="40.5" height="80"/><rect x="50.5" y="10" width="39.5" height="80"/>"#
    #expect(try folder.svg(halves).whole().coverage[50, 50] == 255)
  }

  @Test func pageSizes() throws {
    let cases = [
      (#"width="2in" height="1in""#, Point(192, 96)), (#"viewBox="5 5 90 60""#, Point(90, 60)),
      (#"width="100%" height="100%" viewBox="0 0 70 80""#, Point(70, 80)),
      (#"width="20" height="10" viewBox="0 0 100 100""#, Point(20, 10)), ("", Point(80, 80)),
    ]
    for (attributes, size) in cases { #expect(try folder.svg(circle, attributes).size.diagonal == size) }
    #expect(try folder.svg(circle, "").whole().coverage.distance(to: disc(side: 80, radius: 40)) <= 45)
  }

  @Test func filesAsPeopleSaveThem() throws {
    let clean = try folder.svg(circle).whole().coverage
    let text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svgText("<title>é</title>\n" + circle)
    let forms: [Data?] = [
      ("\u{FEFF}" + text).data(using: .utf8), ("\u{FEFF}" + text).data(using: .utf16BigEndian),
      text.data(using: .utf16),
      text.data(using: .isoLatin1), ("\n  " + text).data(using: .utf8),
      text.replacing("\n", with: "\r\n").data(using: .utf8), text.replacing("UTF-8", with: "UTF-16").data(using: .utf8),
      Data(svgText(#"<metadata><a xmlns="ns_sfw;"><b/></a></metadata>"# + circle).utf8),
      Data(svgText(##"<defs><g id="a">\##(circle)</g></defs><use xlink:href="#a"/>"##).utf8),
    ]
    for (index, form) in forms.enumerated() {
      let path = try folder.write("é \(index) #?%20.txt", try #require(form))
      #expect(try Artwork.load(path, mask: .auto).whole().coverage == clean, "\(index)")
    }
  }

  @Test func slowDocumentsHaveADraftAndAgreeWithThemselvesInBands() throws {
    let blur =
      #"<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="4"/><feComposite in="SourceGraphic" operator="atop"/></filter>"#
    let artwork = try folder.svg(blur + ##"<g filter="url(#f)"><rect x="20" y="20" width="60" height="60"/></g>"##)
    #expect(artwork.draft?.size == artwork.size)
    let whole = artwork.whole(scale: 2).coverage
    for y in [0, 100] {
      let band = PixelRect(x: 0, y: y, width: 200, height: 100)
      #expect(
        artwork.stencil(scale: Point(2, 2), region: band, keepingColors: false).coverage
          == whole.cropped(to: band, outside: 0))
    }
  }

  /// Whether a picture at `link` shows in a corner of a document in the folder "inner".
  private func shows(_ link: String) throws -> Bool {
    let text = svgText(circle + #"<image href="\#(link)" width="10" height="10"/>"#)
    let path = try folder.write("inner/\(UUID()).svg", text)
    guard !refusal(path, mask: .alpha).contains("not in its folder") else { return false }
    try #require(try Artwork.load(path, mask: .alpha).whole().coverage[5, 5] > 0)
    return true
  }

  @Test func linksStayInsideTheFolder() throws {
    for name in ["inner/below", "inner-twin"] {
      try FileManager.default.createDirectory(atPath: folder[name], withIntermediateDirectories: true)
    }
    for name in ["outside.png", "inner/beside.png", "inner/below/a.png", "inner-twin/a.png"] {
      try folder.convert(nil, "-size 4x4 xc:red", to: name)
    }
    symlink(folder["outside.png"], folder["inner/link.png"])
    symlink(folder.path, folder["inner/up"])
    #expect(try shows("beside.png") && shows("below/a.png"))
    #expect(try shows("data:image/png;base64," + Data(folder.bytes("outside.png")).base64EncodedString()))
    let outside = folder["outside.png"]
    for link in [
      "../outside.png", "%2e%2e/outside.png", "../inner-twin/a.png", "link.png", "up/outside.png", outside,
      "file://" + outside, ".?../../outside.png",
    ] {
      #expect(try !shows(link), "\(link)")
    }
    try folder.write("part.xml", #"<rect xmlns="http://www.w3.org/2000/svg" width="10" height="10"/>"#)
    let included = [
      svgText(circle + #"<include xmlns="http://www.w3.org/2001/XInclude" href="../part.xml"/>"#),
      #"<!DOCTYPE svg [<!ENTITY part SYSTEM "\#(folder["part.xml"])">]>"# + svgText(circle + "&part;"),
    ]
    for text in included {
      let artwork = try? Artwork.load(folder.write("inner/\(UUID()).svg", text), mask: .alpha)
      #expect(artwork?.whole().coverage[5, 5] ?? 0 == 0)
    }
  }

  @Test func nothingReachesTheNetwork() throws {
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue), 0)
    defer { close(listener) }
    var (address, length) = (sockaddr_in(), socklen_t(MemoryLayout<sockaddr_in>.size))
    (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), INADDR_LOOPBACK.bigEndian)
    let isListening = withUnsafeMutableBytes(of: &address) {
      let address = $0.baseAddress?.assumingMemoryBound(to: sockaddr.self)
      return bind(listener, address, length) == 0 && listen(listener, 8) == 0
        && getsockname(listener, address, &length) == 0
    }
    try #require(isListening)
    let url = "http://127.0.0.1:\(UInt16(bigEndian: address.sin_port))/a"
    let texts = [
      svgText(
        circle
          + #"<image href="\#(url)" width="9" height="9"/><use href="\#(url)#b"/><style>@import url("\#(url)");</style>"#
      ),
      svgText(circle + #"<include xmlns="http://www.w3.org/2001/XInclude" href="\#(url)"/>"#),
      #"<?xml-stylesheet type="text/css" href="\#(url)"?>"# + svgText(circle),
      #"<!DOCTYPE svg SYSTEM "\#(url)" [<!ENTITY a SYSTEM "\#(url)">]>"# + svgText(circle + "&a;"),
    ]
    for text in texts { _ = (try? Artwork.load(folder.write("\(UUID()).svg", text), mask: .auto))?.whole() }
    #expect(accept(listener, nil, nil) == -1 && errno == EAGAIN)
  }
}
