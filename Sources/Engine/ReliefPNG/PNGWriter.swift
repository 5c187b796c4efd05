import ReliefGraphics
import ReliefSystem

/// Writes a PNG file band by band, so that a picture of any size needs little memory.
package final class PNGWriter {
  private let file: AtomicFile
  private let compressor: PNGCompressor

  /// - Parameter text: The tEXt chunks, in ASCII.
  package init(
    to file: AtomicFile, size: PixelSize, hasAlpha: Bool, text: [(key: String, value: String)] = []
  ) throws(ReliefError) {
    self.file = file
    compressor = PNGCompressor(width: size.width, hasAlpha: hasAlpha)
    let notes = text.flatMap { PNGChunk.bytes("tEXt", Array("\($0.key)\0\($0.value)".utf8)) }
    try file.write(PNGChunk.header(size: size, hasAlpha: hasAlpha) + notes)
  }

  /// Takes the next rows from the top, with straight alpha.
  package func append(_ rows: Picture) throws(ReliefError) {
    let data = compressor.compress(rows)
    if !data.isEmpty { try file.write(PNGChunk.bytes("IDAT", data)) }
  }

  /// The caller then commits the file.
  package func finish() throws(ReliefError) {
    try file.write(PNGChunk.bytes("IDAT", compressor.finish()) + PNGChunk.bytes("IEND"))
  }
}
