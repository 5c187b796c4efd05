import Foundation
import ReliefGraphics
import ReliefSystem
import ReliefText
import TestSupport
import Testing

struct FontTests {
  private func complaint(about family: String) -> String {
    #expect(throws: ReliefError.self) { try layout("x", family) }?.description ?? ""
  }

  @Test func theDefaultIsInter() throws {
    #expect(try layout("Default").mask() == layout("Default", "inter").mask())
  }

  @Test(arguments: ["Inter:variable=false:fontformat=CFF", "Inter:variable=true"])
  func weightsAreReal(pattern: String) throws {
    let family = pattern.hasSuffix("true") ? try fontFile(pattern + ":slant=0") : "Inter"
    let areas = try (1...9).map { try layout("Weight", family, size: 50, weight: 100 * $0).mask().area }
    #expect(zip(areas, areas.dropFirst()).allSatisfy { $1 > 1.05 * $0 }, "\(areas)")
  }

  @Test func aVariableFontIsShapedAtItsWeight() throws {
    let file = try fontFile("Inter:variable=true:slant=0")
    let glyphs = try run(["hb-shape", "--font-size=10000", "--variations=wght=900", file, "AVATAR"]).output
    let expected = glyphs.matches(of: /\+(\d+)/).compactMap { Double($0.1) }.reduce(0, +) / 100
    #expect(abs(try layout("AVATAR", file, size: 100, weight: 900).size.width - expected) < 0.3)
  }

  /// The stem and the top arm of this E are contours of their own, which share an edge.
  @Test func overlappingContoursCountOnce() throws {
    let mask = try layout("E", fontFile("Inter:variable=true:slant=0"), size: 100.4, weight: 700).mask()
    let top = try #require(mask.pixels.firstIndex { $0 > 0 })
    let edge = mask.pixels[top...].prefix { $0 > 0 }.dropFirst().dropLast()
    #expect(edge.count > 40 && Set(edge).count == 1 && edge.first != 255)
  }

  @Test func aWebFontIsTheSameAsItsSource() throws {
    let (file, folder) = (try fontFile("Noto Serif:style=Italic"), try ScratchFolder())
    let source = Array(try Data(contentsOf: URL(fileURLWithPath: file)))
    // WOFF keeps the tables, here uncompressed, behind a longer header and directory.
    func word(_ value: Int) -> [UInt8] { withUnsafeBytes(of: UInt32(value).bigEndian, Array.init) }
    func number(at offset: Int) -> Int { source[offset..<offset + 4].reduce(0) { $0 << 8 | Int($1) } }
    let count = number(at: 4) >> 16
    let growth = 32 + 4 * count
    var woff = Array("wOFF".utf8) + source[..<4] + word(source.count + growth) + word(count << 16) + word(source.count)
    woff += [UInt8](repeating: 0, count: 24)
    for entry in stride(from: 12, to: 12 + 16 * count, by: 16) {
      let fields = [number(at: entry), number(at: entry + 8) + growth] + [12, 12, 4].map { number(at: entry + $0) }
      woff += fields.flatMap(word)
    }
    let path = try folder.write("web.woff", woff + source[(12 + 16 * count)...])
    for size in [17.0, 90] {
      #expect(try layout("AVATAR office", path, size: size).mask() == layout("AVATAR office", file, size: size).mask())
    }
  }

  @Test func eachFaceOfACollectionIsItsOwn() throws {
    let (japanese, chinese) = (
      try layout("直", "Noto Sans CJK JP", size: 60), try layout("直", "Noto Sans CJK SC", size: 60)
    )
    #expect(japanese.mask().mismatch(with: chinese.mask()) > 0.1)
  }

  @Test func genericFamiliesWork() throws {
    #expect(try layout("iiii", "monospace").size == layout("WWWW", "Monospace").size)
    #expect(try layout("Serif", "serif").mask() != layout("Serif", "sans-serif").mask())
  }

  @Test func anUnknownFamilyIsReportedWithTheNearest() {
    #expect(complaint(about: "Intre").contains("\"Intre\" is not installed. Did you mean \"Inter\"?"))
    #expect(complaint(about: "No Such Typeface Anywhere").contains("The nearest is"))
    #expect(complaint(about: "").contains("not installed"))
    #expect(complaint(about: "Inter\0x").contains("NUL"))
  }

  @Test func aFileThatIsNoFontIsReported() throws {
    let folder = try ScratchFolder()
    mkfifo(folder["pipe.ttf"], 0o600)
    for path in [
      try folder.write("notes.ttf", "notes"), try folder.write("empty.otf", ""), folder.path, folder["pipe.ttf"],
    ] {
      #expect(complaint(about: path).hasPrefix("\(path): this is not a scalable font"))
    }
    #expect(complaint(about: "missing.ttf").hasPrefix("missing.ttf: cannot read it (no such file"))
  }

  @Test func aDamagedFontIsDrawnOrReported() throws {
    let folder = try ScratchFolder()
    let intact = Array(try Data(contentsOf: URL(fileURLWithPath: fontFile("Noto Sans Hebrew:style=Regular"))))
    var drawn = 0
    for seed in 0..<fuzzRounds(40) {
      var (random, bytes) = (SeededRandom(seed: seed), intact)
      for _ in 0..<30 {
        bytes[random.integer(0...random.pick([2000, bytes.count - 1]))] = UInt8(random.integer(0...255))
      }
      let path = try folder.write("\(seed).ttf", bytes.prefix(random.chance(0.1) ? 5000 : .max))
      defer { unlink(path) }
      do {
        let block = try layout("שָׁלוֹם עולם", path, width: 30)
        _ = block.mask(scale: random.pick([1, 9]), in: PixelRect(x: 0, y: 0, width: 40, height: 40))
        drawn += 1
      } catch let error as ReliefError {
        #expect(error.file == path)
      }
    }
    #expect(drawn > 0)
  }

  @Test func withNoFontsItSaysWhatToInstall() async {
    await #expect(processExitsWith: .success) {
      let folder = try ScratchFolder()
      setenv(
        "FONTCONFIG_FILE",
        try folder.write("fonts.conf", "<fontconfig><cachedir>\(folder.path)</cachedir></fontconfig>"), 1)
      for family in [nil, "serif", "Inter"] {
        #expect(#expect(throws: ReliefError.self) { try layout("x", family) }?.fix?.contains("fonts-inter") == true)
      }
    }
  }
}
