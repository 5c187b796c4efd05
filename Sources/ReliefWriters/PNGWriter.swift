import ReliefGraphics
import ReliefSystem

/// Writes a PNG file band by band, so that a picture of any size needs little memory.
package final class PNGWriter {
  private let file: AtomicFile
  private let compressor: PNGCompressor
  private var rowsLeft: Int

  /// - Parameter text: The tEXt chunks. PNG allows only Latin-1 there, so other characters become question marks.
  package init(
    to file: AtomicFile, size: PixelSize, hasAlpha: Bool, text: [(key: String, value: String)] = []
  ) throws(ReliefError) {
    self.file = file
    compressor = PNGCompressor(width: size.width, hasAlpha: hasAlpha)
    rowsLeft = size.height
    let notes = text.flatMap { PNGChunk.bytes("tEXt", Self.latin1($0.key) + [0] + Self.latin1($0.value)) }
    try file.write(PNGChunk.header(size: size, hasAlpha: hasAlpha) + notes)
  }

  /// Takes the next rows from the top, with straight alpha.
  package func append(_ rows: Picture) throws(ReliefError) {
    rowsLeft -= rows.height
    let data = compressor.compress(rows)
    if !data.isEmpty { try file.write(PNGChunk.bytes("IDAT", data)) }
  }

  /// The caller then commits the file.
  package func finish() throws(ReliefError) {
    precondition(rowsLeft == 0, "the bands must add up to the picture's height")
    try file.write(PNGChunk.bytes("IDAT", compressor.finish()) + PNGChunk.bytes("IEND"))
  }

  private static func latin1(_ text: String) -> [UInt8] {
    text.unicodeScalars.map { (1...255).contains($0.value) ? UInt8($0.value) : UInt8(ascii: "?") }
  }
}
