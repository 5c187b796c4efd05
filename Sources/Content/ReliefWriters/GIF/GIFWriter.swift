import ReliefGraphics
import ReliefSystem

/// Writes a GIF with one colour table. ffmpeg's encoder has no tolerance to trade, and so needs more bytes for a worse picture.
final class GIFWriter: LoopWriter {
  /// How many frames the colour table is chosen from.
  private static let sampleCount: Int = 12

  private let file: AtomicFile
  private let loop: Loop
  private var encoder: GIFEncoder
  private var framesWritten: Int = 0

  init(_ loop: Loop, to file: AtomicFile, sampling frame: (Int) throws(ReliefError) -> Picture) throws(ReliefError) {
    self.loop = loop
    self.file = file
    let background = Self.commonestBorderColor(of: loop.matted(try frame(0)))
    var histogram = ColorHistogram()
    let count = min(Self.sampleCount, loop.frameCount)
    for sample in 0..<count {
      histogram.add(loop.matted(try frame(sample * loop.frameCount / count)), except: background)
    }
    // Colours that are much closer together than the tolerance would only break up strings.
    let colors = ColorTable(histogram, background: background, count: min(Int(1_000 / loop.gifTolerance), 254))
    encoder = GIFEncoder(colors: colors, tolerance: loop.gifTolerance)

    let table = colors.pixels + Array(repeating: 0, count: 256 - colors.pixels.count)
    try file.write(Array("GIF89a".utf8) + Self.words(loop.size.width, loop.size.height))
    // One table of 256 colours, then the index that shows where no frame does.
    try file.write([0xF7, loop.hasAlpha ? ColorTable.transparent : 0, 0])
    try file.write(table.flatMap { [UInt8](number: Int($0 & 0xFF_FFFF), width: 3) })
    if loop.repeats { try file.write([0x21, 0xFF, 11] + Array("NETSCAPE2.0".utf8) + [3, 1, 0, 0, 0]) }
  }

  func append(_ frame: Picture) throws(ReliefError) {
    // A pixel cannot be made clear again by drawing over it, so frames with alpha are each removed after their time.
    let isOverlay = !loop.hasAlpha || loop.keepsOutline
    let (region, codes) = encoder.encode(loop.matted(frame), isOverlay: isOverlay)
    let disposal: UInt8 = isOverlay || !loop.repeats && framesWritten == loop.frameCount - 1 ? 1 : 2
    let delay = loop.delay(ofFrame: framesWritten, ticksPerSecond: 100).clamped(to: 2...0xFFFF)
    var bytes: [UInt8] = [0x21, 0xF9, 4, disposal << 2 | 1] + Self.words(delay) + [ColorTable.transparent, 0]
    bytes += [0x2C] + Self.words(region.x, region.y, region.width, region.height) + [0, 8]
    for start in stride(from: 0, to: codes.count, by: 255) {
      let block = codes[start...].prefix(255)
      bytes += [UInt8(block.count)] + block
    }
    try file.write(bytes + [0])
    framesWritten += 1
  }

  func finish() throws(ReliefError) {
    try file.write([0x3B])
  }

  private static func commonestBorderColor(of frame: Picture) -> UInt32 {
    let rows = (0..<frame.width).flatMap { [frame[$0, 0], frame[$0, frame.height - 1]] }
    let columns = (0..<frame.height).flatMap { [frame[0, $0], frame[frame.width - 1, $0]] }
    let counts = Dictionary((rows + columns).map { ($0, 1) }, uniquingKeysWith: +)
    return counts.max { ($0.value, $0.key) < ($1.value, $1.key) }?.key ?? 0
  }

  private static func words(_ numbers: Int...) -> [UInt8] {
    numbers.flatMap { [UInt8](number: $0, width: 2, isBigEndian: false) }
  }
}
