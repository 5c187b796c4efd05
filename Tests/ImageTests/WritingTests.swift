import Foundation
import ReliefGraphics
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

  private func write(_ name: String, frames: Int, seconds: Double, picture: (Int) -> Picture) throws {
    let writer = try Loop(size: size, frameCount: frames, seconds: seconds, hasAlpha: true).writer(to: folder[name])
    for index in 0..<frames { try writer.append(picture(index)) }
    try writer.finish()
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
  func formatsOfFFmpeg(suffix: String, band: UInt32, ground: UInt32) throws {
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

  @Test(arguments: Loop.extensions) func droppingAWriterLeavesNothing(suffix: String) throws {
    try folder.write("a.\(suffix)", "old")
    do {
      let writer = try Loop(size: size, frameCount: 9, seconds: 1, hasAlpha: false).writer(to: folder["a.\(suffix)"])
      try writer.append(frame(0))
    }
    #expect(try folder.names == ["a.\(suffix)"] && folder.text("a.\(suffix)") == "old")
    let commands = try FileManager.default.contentsOfDirectory(atPath: "/proc").filter { Int($0) != nil }
      .compactMap { try? String(contentsOfFile: "/proc/\($0)/cmdline", encoding: .utf8) }
    #expect(!commands.contains { $0.contains(folder.path) })
  }

  @Test func cancellingAndUnknownFormats() throws {
    let loop = Loop(size: size, frameCount: 1, seconds: 1, hasAlpha: false)
    var isCancelled = false
    do {
      let writer = try loop.writer(to: folder["a.gif"]) { isCancelled }
      try writer.append(frame(0))
      isCancelled = true
      #expect(throws: ReliefError.self) { try writer.finish() }
    }
    #expect(#expect(throws: ReliefError.self) { try loop.writer(to: folder["a.avi"]) }?.fix?.contains(".webp") == true)
    #expect(folder.names == [])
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
