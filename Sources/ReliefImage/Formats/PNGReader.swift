internal import CPNG
import ReliefGraphics
import ReliefSystem

/// Decodes PNG files through libpng, a row at a time.
enum PNGReader {
  /// Where each pass of an interlaced file starts, and how far apart its pixels are.
  private typealias Pass = (x: Int, y: Int, across: Int, down: Int)
  private static let adam7: [Pass] = [
    (0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2),
  ]

  static func read(_ file: InputFile) throws(ReliefError) -> Raster {
    let size = try PixelSize(ofPNG: file)
    try file.check(size, as: "PNG")

    guard let reader = relief_png_open(file.descriptor) else { throw .system("read it", file: file.path) }
    defer { relief_png_close(reader) }
    var failure: ReliefError {
      relief_png_failure(reader).map { file.damaged(String(cString: $0), as: "PNG") } ?? file.cutOff
    }
    var isInterlaced = false
    guard relief_png_start(reader, UInt32(size.width), UInt32(size.height), &isInterlaced) else { throw failure }

    var collector = RowCollector(size: size, isInOrder: !isInterlaced)
    var row = [UInt32](repeating: 0, count: size.width)
    for pass in isInterlaced ? adam7 : [(0, 0, 1, 1)] where pass.x < size.width {
      for y in stride(from: pass.y, to: size.height, by: pass.down) {
        guard relief_png_read_row(reader, &row) else { throw failure }
        collector.add(row, y: y, from: pass.x, by: pass.across)
      }
    }
    return collector.finish(isLossy: false)
  }
}
