import Foundation
import ReliefGraphics
import ReliefPNG
import ReliefSystem
import TestSupport
import Testing

@testable import ReliefWriters

@Suite struct WritingTests {
  let folder: ScratchFolder
  let size = PixelSize(width: 45, height: 33)

  init() throws { folder = try ScratchFolder() }

  @Test(arguments: [false, true], [(1, 1), (37, 29), (300, 200)]) func pngInBands(hasAlpha: Bool, size: (Int, Int))
    throws
  {
    var random = SeededRandom(seed: size.0)
    let picture = random.picture(size.0, size.1)
    let file = try AtomicFile(folder["a.png"])
    let writer = try PNGWriter(
      to: file, size: picture.size, hasAlpha: hasAlpha, text: [("roll", "0.25"), ("pitch", "-1")])
    for y in stride(from: 0, to: picture.height, by: 11) {
      try writer.append(
        picture.cropped(to: PixelRect(x: 0, y: y, width: size.0, height: min(11, size.1 - y)), outside: 0))
    }
    try writer.finish()
    try file.commit()
    #expect(try folder.decoded(file.path, size: picture.size) == picture.map { hasAlpha ? $0 : $0 | 0xFF00_0000 })
    #expect(try run(["identify", "-format", "%[roll] %[pitch]", file.path]).output == "0.25 -1")
  }

  /// A blue square that moves over a clear ground, and a translucent red band.
  private func frame(_ index: Int) -> Picture {
    Picture(size.width, size.height) { x, y in
      y >= 24 ? 0xC0FF_0000 : y < 16 && (0..<16).contains(x - 2 * (index % 14)) ? 0xFF00_7AFF : 0
    }
  }

  private func loop(_ name: String, frames: Int, seconds: Double) throws -> Loop {
    let format = try #require(
      LoopFormat.all.first { $0.suffix == Files.suffix(of: name) } ?? (name.hasSuffix(".png") ? .apng : nil))
    return Loop(format, size: size, frameCount: frames, seconds: seconds, hasAlpha: true)
  }

  private func write(_ name: String, frames: Int, seconds: Double, picture: (Int) -> Picture) throws {
    try loop(name, frames: frames, seconds: seconds).write(to: folder[name], frame: picture).commit()
  }

  /// Every frame, as ffmpeg decodes it, or ImageMagick for WebP.
  private func frames(of name: String, size: PixelSize) throws -> [Picture] {
    let decode = [
      "ffmpeg", "-y", "-i", "file:" + folder[name], "-f", "rawvideo", "-pix_fmt", "bgra",
    ]
    try run(
      name.hasSuffix("webp")
        ? ["convert", folder[name], "-coalesce", "-depth", "8", "BGRA:" + folder["raw"]] : decode + [folder["raw"]])
    let pixels = try folder.bytes("raw").withUnsafeBytes { Array($0.bindMemory(to: UInt32.self)) }
    return stride(from: 0, to: pixels.count, by: size.area).map {
      Picture(width: size.width, height: size.height, pixels: Array(pixels[$0..<$0 + size.area]))
    }
  }

  @Test func apngIsLossless() throws {
    let order = [0, 1, 1, 5, 0]
    try write("a.png", frames: 5, seconds: 1) { frame(order[$0]) }
    #expect(try frames(of: "a.png", size: size) == order.map(frame))
    let bytes = try folder.bytes("a.png")
    #expect(bytes.number(at: try #require(bytes.find("acTL")).upperBound + 4, width: 4) == 0, "repeats for ever")
  }

  @Test(
    arguments: [("gif", 0xFFFF_3F3F, 0), ("webp", 0xC0FF_0000, 0), ("mp4", 0xFFFF_3F3F, 0xFFFF_FFFF)]
      as [(String, UInt32, UInt32)])
  func lossyFormats(suffix: String, band: UInt32, ground: UInt32) throws {
    let name = "-a b:c%d.\(suffix)"
    try write(name, frames: 10, seconds: 0.5, picture: frame)
    #expect(folder.names == [name])
    let plain = "plain.\(suffix)"
    rename(folder[name], folder[plain])
    let frames = try frames(of: plain, size: suffix == "mp4" ? PixelSize(width: 46, height: 34) : size)
    try #require(frames.count == 10)
    // The square has left the first of these points, and must leave no trail.
    let found = multiplied(
      Picture(width: 3, height: 1, pixels: [frames[9][4, 8], frames[9][26, 8], frames[9][20, 30]]))
    #expect(found.distance(to: multiplied(Picture(width: 3, height: 1, pixels: [ground, 0xFF00_7AFF, band]))) <= 8)
    if suffix == "gif" { #expect(try folder.bytes(plain).find("NETSCAPE2.0\u{3}\u{1}\0\0") != nil, "repeats for ever") }
  }

  @Test(arguments: ["png", "gif", "webp", "mp4"], [(30, 0.5), (17, 0.7)]) func lengthIsExact(
    suffix: String, loop: (frames: Int, seconds: Double)
  ) throws {
    // The last frames are alike, which some encoders merge.
    try write("a.\(suffix)", frames: loop.frames, seconds: loop.seconds) { frame(min($0, loop.frames - 4)) }
    var delays: [Double] = []
    if suffix == "webp" {
      let bytes = try folder.bytes("a.webp")
      for start in sequence(first: 0, next: { bytes.find("ANMF", from: $0)?.upperBound }).dropFirst() {
        delays.append(Double(bytes.number(at: start + 16, width: 3, isBigEndian: false)) / 1_000)
      }
    } else {
      let listing = try run([
        "ffprobe", "-show_entries", "packet=duration_time", "-of", "csv=p=0", folder["a.\(suffix)"],
      ])
      delays = listing.output.split(whereSeparator: { $0 == "\n" || $0 == "," }).compactMap { Double($0) }
    }
    #expect(abs(delays.reduce(0, +) - loop.seconds) < 0.001)
    #expect(delays.allSatisfy { $0 > 0.0105 })
  }

  @Test(arguments: LoopFormat.all.map(\.suffix)) func aFailureLeavesNothing(suffix: String) throws {
    try folder.write("a.\(suffix)", "old")
    var drawn = 0
    #expect(throws: ReliefError("stop")) {
      try loop("a.\(suffix)", frames: 20, seconds: 1).write(to: folder["a.\(suffix)"]) { index throws(ReliefError) in
        drawn += 1
        guard drawn < 18 else { throw ReliefError("stop") }
        return frame(index)
      }
    }
    #expect(try folder.names == ["a.\(suffix)"] && folder.text("a.\(suffix)") == "old")
    let commands = try FileManager.default.contentsOfDirectory(atPath: "/proc").filter { Int($0) != nil }
      .compactMap { try? String(contentsOfFile: "/proc/\($0)/cmdline", encoding: .utf8) }
    #expect(!commands.contains { $0.contains(folder.path) })
  }

  @Test func waitingForFFmpegCanBeCancelled() throws {
    let loop = try loop("a.mp4", frames: 1, seconds: 1)
    #expect(throws: ReliefError.self) { try loop.write(to: folder["a.mp4"], isCancelled: { true }, frame: frame) }
    #expect(folder.names == [])
  }

  @Test func anMP4SaysWhatItsColoursMean() throws {
    try write("a.mp4", frames: 2, seconds: 1, picture: frame)
    let entries = "stream=color_range,color_space,color_transfer,color_primaries"
    let tags = try run(["ffprobe", "-show_entries", entries, "-of", "csv=p=0", folder["a.mp4"]]).output
    #expect(tags.hasPrefix("tv,bt709,iec61966-2-1,bt709"))
  }

  @Test(arguments: ["a.gif", "a.mp4"]) func translucencyIsLaidOnTheMatte(name: String) throws {
    var loop = try loop(name, frames: 2, seconds: 1)
    loop.matte = RGBA(red: 0, green: 0, blue: 1)
    try loop.write(to: folder[name], frame: frame).commit()
    let shown = try frames(of: name, size: name == "a.mp4" ? PixelSize(width: 46, height: 34) : size)[0]
    let error = shown[20, 30].channels &- [63, 0, 192, 255]
    #expect(error.max() <= 4 && error.min() >= -4)
  }

  /// Noise fills the table of codes many times over. Its colours are too far apart for one to stand in for another.
  @Test(arguments: [(1, 1), (2, 127), (256, 1), (181, 97)]) func gifCodesAreRight(size: (Int, Int)) throws {
    var random = SeededRandom(seed: size.0)
    let colors = (0..<8).map { (bits: Int32) in UInt32(channels: SIMD4(bits, bits >> 1, bits >> 2, 1) % 2 &* 255) }
    let pictures = (0..<3).map { _ in
      Picture(
        width: size.0, height: size.1, pixels: (0..<size.0 * size.1).map { _ in colors.randomElement(using: &random)! })
    }
    let loop = Loop(.gif, size: pictures[0].size, frameCount: 3, seconds: 0.12, hasAlpha: false)
    try loop.write(to: folder["a.gif"]) { pictures[$0] }.commit()
    let isSame = try frames(of: "a.gif", size: loop.size) == pictures
    #expect(isSame)
  }

  @Test func ffmpegThatIsMissingDiesOrFillsTheDisk() throws {
    func failure(_ command: [String]) -> String {
      do {
        let program = try FFmpeg(command, for: "a.mp4") { false }
        try program.write([UInt32](repeating: 0, count: 1 << 20))
        try program.finish()
        return ""
      } catch { return error.description }
    }
    #expect(failure([folder["absent"]]).contains("apt install ffmpeg"))
    #expect(failure(["sh", "-c", "echo Unknown encoder >&2; exit 1"]).contains("ffmpeg failed (Unknown encoder)"))
    #expect(failure(["sh", "-c", "kill -9 $$"]).contains("signal 9"))
    #expect(failure(["true"]).contains("ffmpeg failed"))
    let raw = "-f rawvideo -video_size 256x256 -pixel_format bgra -i pipe:0 -f rawvideo /dev/full"
    #expect(failure(FFmpeg.command + raw.split(separator: " ").map(String.init)).contains("Free some space"))
  }
}

extension LoopFormat {
  static let all: [LoopFormat] = [.gif, .webP, .mp4, .webM, .mov, .apng]
}
