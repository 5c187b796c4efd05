import Foundation
import ReliefGraphics
import ReliefPNG
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefImage
@testable import ReliefWriters

@Suite struct RefusalTests {
  let folder: ScratchFolder

  init() throws { folder = try ScratchFolder() }

  private func sample(_ name: String) throws -> [UInt8] {
    if name.hasSuffix("svg") || name.hasSuffix("svgz") {
      let body = ##"<!-- a --><metadata>b</metadata><defs><g id="c">\##(circle)</g></defs><use href="#c"/>"##
      let picture = "<defs><image href='data:image/jpeg;base64,/9j/wAAI&#10;CAAJAAkB'/></defs>"
      let text = Array(svgText(body + picture).utf8)
      return name.hasSuffix("svg") ? text : try gzipped(text)
    }
    let options = ["progressive.jpg": "-interlace JPEG", "lossless.webp": "-define webp:lossless=true"][name] ?? ""
    try folder.encode(disc(side: 24, radius: 9).tinted(0x8040C0), "-background white -flatten \(options)", as: name)
    return try folder.bytes(name)
  }

  private func gzipped(_ bytes: [UInt8]) throws -> [UInt8] {
    try run(["gzip", "-1f", folder.write("packed", bytes)])
    return try folder.bytes("packed.gz")
  }

  static let samples = [
    "a.png", "a.jpg", "progressive.jpg", "a.webp", "lossless.webp", "a.gif", "a.bmp", "a.ico", "a.svg", "a.svgz",
  ]

  @Test func eachFaultHasItsOwnMessage() throws {
    mkfifo(folder["pipe"], 0o600)
    let cases = [
      (folder["missing.png"], "no such file"), (folder.path, "folder"), (folder["pipe"], "device"),
      (try folder.write("empty.svg", ""), "empty"), (try folder.write("notes.png", "Hello"), "not artwork"),
      (try folder.write("page.svg", "<!DOCTYPE html><html><svg/></html>"), "not artwork"),
      (try folder.write("other.svg", "<?xml version=\"1.0\"?><a/>"), "not artwork"),
      (try folder.convert(nil, "-size 4x4 xc:red", to: "a.psd"), "a Photoshop"),
      (try folder.convert(nil, "-size 9x9 xc:none", to: "clear.png"), "nothing in it is visible"),
      (try folder.convert(nil, "-size 9x9 xc:white", to: "white.jpg"), "all one colour"),
      (try folder.write("blank.svg", svgText("")), "nothing in it is visible"),
      (try folder.write("white.svg", svgText(#"<rect width="100" height="100" fill="white"/>"#)), "all one colour"),
      (try folder.write("zero.svg", svgText(circle, #"width="0" height="0""#)), "no usable size"),
      (try folder.write("crossed.svg", svgText("\n\n<g></a>")), "line 3"),
    ]
    for (path, words) in cases { #expect(refusal(path).dropFirst(path.count).contains(words), "\(refusal(path))") }
  }

  @Test(arguments: samples) func cutOffFiles(name: String) throws {
    try #require(refusal(folder.write("whole", sample(name))) == "")
    var bytes = try sample(name)
    // What follows a PNG's pixels is not needed.
    if name == "a.png" { bytes.removeLast(bytes.count - (bytes.find("IDAT")?.upperBound ?? 0) - 40) }
    for count in [14, bytes.count / 2, bytes.count * 9 / 10, bytes.count - 2] {
      #expect(refusal(try folder.write("cut\(count)", bytes.prefix(count))).contains("cut off"), "at \(count)")
    }
  }

  @Test func oversizedFilesAreRefusedFromTheirHeaders() throws {
    func png(_ width: Int, _ height: Int) -> [UInt8] {
      PNGChunk.header(size: PixelSize(width: width, height: height), hasAlpha: true)
    }
    func jpeg(_ width: Int, _ height: Int) -> [UInt8] {
      [0xFF, 0xD8, 0xFF, 0xC0, 0, 11, 8] + [UInt8](number: height, width: 2) + [UInt8](number: width, width: 2) + [
        1, 1, 0x11, 0,
      ]
    }
    func webp(_ width: Int, _ height: Int) -> [UInt8] {
      Array("RIFF\u{7F}\0\0\0WEBPVP8X\n\0\0\0\0\0\0\0".utf8)
        + [width, height].flatMap { [UInt8](number: $0 - 1, width: 3, isBigEndian: false) }
    }
    for header in [png, jpeg, webp] {
      // The size at the limit passes, and the missing pixels are then the fault.
      #expect(refusal(try folder.write("\(UUID())", header(10_000, 10_000))).contains("cut off"))
      #expect(refusal(try folder.write("\(UUID())", header(10_000, 10_001))).contains("limit of 100 megapixels"))
      for lineBreak in ["", "\n ", "&#10;"] {
        func embedding(_ picture: [UInt8]) throws -> String {
          let base64 = Data(picture).base64EncodedString().map(String.init).joined(separator: lineBreak)
          return try folder.write("\(UUID())", svgText(circle + "<image href='data:image/png;base64,\(base64)'/>"))
        }
        #expect(refusal(try embedding(header(10_000, 10_000))).contains("cut off"))
        #expect(refusal(try embedding(header(10_000, 10_001))).contains("10000×10001 pixels"))
      }
    }
    #expect(refusal(try folder.write("vast", png(0x7FFF_FFFF, 0x7FFF_FFFF))).contains("100 megapixels"))
    #expect(refusal(try folder.write("long", png(1_000_001, 1))).contains("on a side"))
  }

  @Test(arguments: [false, true]) func svgSizeLimit(isPacked: Bool) throws {
    for extra in [0, 1] {
      let text = Array(svgText(circle + "<!--" + "-->").utf8)
      var bytes = text
      bytes.insert(contentsOf: [UInt8](repeating: 120, count: Limits.svgBytes - text.count + extra), at: text.count - 9)
      let message = refusal(try folder.write("big\(extra)", isPacked ? gzipped(bytes) : bytes))
      #expect(extra == 0 ? message == "" : message.contains("limit of 32 MB"), "\(message)")
    }
  }

  @Test func svgThatMultipliesOrNestsWithoutEnd() throws {
    func nested(_ levels: Int) -> String {
      svgText(String(repeating: "<g>", count: levels - 1) + circle + String(repeating: "</g>", count: levels - 1))
    }
    func linked(levels: Int, copies: Int) -> String {
      let groups = (1...levels).map {
        "<g id='a\($0)'>\(String(repeating: "<use href='#a\($0 - 1)'/>", count: copies))</g>"
      }
      return svgText("<defs><g id='a0'>\(circle)</g>\(groups.joined())</defs><use href='#a\(levels)'/>")
    }
    let entities = (1...9).map { "<!ENTITY a\($0) '\(String(repeating: "&a\($0 - 1);", count: 10))'>" }.joined()
    let cases = [
      (nested(40), ""), (nested(257), "256 levels"), (linked(levels: 2, copies: 10), ""),
      (linked(levels: 30, copies: 10), "500,000 copies"), (linked(levels: 5_000, copies: 1), "256 levels"),
      (svgText("<g id='a'>\(circle)<use href='#a'/></g>"), ""),
      ("<!DOCTYPE svg [<!ENTITY a0 'ha'>\(entities)]>" + svgText("<text>&a9;</text>"), "damaged"),
    ]
    // Newer versions of librsvg have a lower limit of their own.
    #expect(!refusal(try folder.write("deep.svg", nested(256))).contains("256 levels"))
    for (text, words) in cases {
      let message = refusal(try folder.write("\(UUID())", text))
      #expect(words == "" ? message == "" : message.contains(words), "\(text.prefix(200)): \(message)")
    }
  }

  @Test func missingLibraryNamesItsPackage() {
    let error = #expect(throws: ReliefError.self) { try SharedLibrary("librelief-absent.so.1", package: "absent") }
    #expect(error?.description.contains("apt install absent") == true)
  }

  /// Whatever the bytes, the result is a usable figure or a message that names the file.
  @Test(arguments: samples) func fuzz(name: String) throws {
    var (random, original) = (SeededRandom(seed: name.utf8.count), try sample(name))
    if name == "a.jpg" {
      let exif = Array("Exif\0\0MM\0*\0\0\0\u{8}\0\u{1}\u{1}\u{12}\0\u{3}\0\0\0\u{1}\0\u{6}\0\0".utf8)
      original.insert(contentsOf: [0xFF, 0xE1, 0, UInt8(exif.count + 2)] + exif, at: 2)
    }
    let tokens = ["<", ">", "\"", "</", "<!--", "<use href='#c'/>", "\0", "VP8X", "EXIF", "IDAT", "\u{FEFF}"]
    for _ in 0..<fuzzRounds(60) {
      let path = try folder.write("mutant", random.mutated(original, tokens: tokens))
      do {
        let artwork = try Artwork.decode(ArtworkFile(path), mask: random.pick(ImageMask.allCases))
        let stencil = artwork.whole(scale: 20 / artwork.size.diagonal.max(), keepingColors: true)
        #expect(!artwork.bounds.isEmpty)
        #expect(stencil.ink?.size == stencil.coverage.size)
      } catch {
        #expect(error.file == path)
      }
    }
  }
}
