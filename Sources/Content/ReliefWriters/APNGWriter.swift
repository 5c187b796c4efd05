import ReliefGraphics
import ReliefPNG
import ReliefSystem

/// Writes an animated PNG. After the first frame it stores only the rectangle that changed.
final class APNGWriter: LoopWriter {
  private let loop: Loop
  private let file: AtomicFile
  private let ticksPerSecond: Int
  private var previous: Picture?
  private var framesWritten: Int = 0
  private var chunksNumbered: Int = 0

  init(_ loop: Loop, to file: AtomicFile) throws(ReliefError) {
    self.loop = loop
    self.file = file
    // A delay is a fraction of two 16-bit numbers. A whole frame rate is exact; others get the finest tick that fits.
    let rate = Double(loop.frameCount) / loop.seconds
    let isWhole = abs(rate - rate.rounded()) < 1e-9
    ticksPerSecond = Int((isWhole ? rate.rounded() : rate >= 1 ? 60_000 : 60_000 * rate).clamped(to: 1...60_000))
    let control = PNGChunk.bytes("acTL", PNGChunk.word(loop.frameCount) + PNGChunk.word(loop.repeats ? 0 : 1))
    try file.write(PNGChunk.header(size: loop.size, hasAlpha: loop.hasAlpha) + control)
  }

  func append(_ frame: Picture) throws(ReliefError) {
    let region = previous.map { frame.change(since: $0) } ?? PixelRect(frame.size)
    let delay = loop.delay(ofFrame: framesWritten, ticksPerSecond: ticksPerSecond)
    let place = [region.width, region.height, region.x, region.y].flatMap(PNGChunk.word)
    let time = [min(delay, 0xFFFF), ticksPerSecond].flatMap { [UInt8](number: $0, width: 2) }
    // The two zeros: the frame stays when the next is drawn, and it replaces pixels rather than blending.
    try file.write(numbered("fcTL", place + time + [0, 0]))

    let compressor = PNGCompressor(width: region.width, hasAlpha: loop.hasAlpha)
    let data = compressor.compress(frame.cropped(to: region, outside: 0)) + compressor.finish()
    try file.write(previous == nil ? PNGChunk.bytes("IDAT", data) : numbered("fdAT", data))
    previous = frame
    framesWritten += 1
  }

  func finish() throws(ReliefError) {
    try file.write(PNGChunk.bytes("IEND"))
  }

  private func numbered(_ type: String, _ data: [UInt8]) -> [UInt8] {
    defer { chunksNumbered += 1 }
    return PNGChunk.bytes(type, PNGChunk.word(chunksNumbered) + data)
  }
}
