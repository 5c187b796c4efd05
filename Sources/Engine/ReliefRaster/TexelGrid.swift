import ReliefGraphics
import ReliefKernelTypes

protocol TexelValue {
  /// Holds the four texels of one row of a cell.
  associatedtype CellRow: FixedWidthInteger

  static var format: Texture.Format { get }
}

extension UInt8: TexelValue {
  typealias CellRow = UInt32

  static var format: Texture.Format { .mask }
}

extension UInt16: TexelValue {
  typealias CellRow = UInt64

  static var format: Texture.Format { .blur }
}

/// A region with a border of at least one texel, in whole cells.
struct TexelGrid {
  static let cell: Int = 1 << cellShift

  let width: Int
  let height: Int

  init(around size: PixelSize) {
    func padded(_ length: Int) -> Int { (length + 2 + Self.cell - 1) / Self.cell * Self.cell }
    width = padded(size.width)
    height = padded(size.height)
  }

  var capacity: Int { width * (height + 2) }

  func start(ofRow y: Int) -> Int {
    (y + 1) * width + 1
  }

  func copy<Pixel>(_ bitmap: Bitmap<Pixel>, to texels: UnsafeMutablePointer<Pixel>) {
    bitmap.reading { pixels in
      for y in 0..<bitmap.height {
        (texels + start(ofRow: y)).update(from: pixels + y * bitmap.width, count: bitmap.width)
      }
    }
  }

  /// Zero where `part`, which is counted from the region's corner, reaches beyond the grid.
  func bitmap<Pixel: FixedWidthInteger>(of part: PixelRect, in texels: UnsafePointer<Pixel>) -> Bitmap<Pixel> {
    let columns = (part.x..<part.x + part.width).clamped(to: 0..<width - 1)
    return Bitmap(width: part.width, height: part.height) { pixels in
      pixels.initialize(repeating: 0, count: part.size.area)
      for y in (part.y..<part.y + part.height).clamped(to: 0..<height - 1) {
        let target = pixels + ((y - part.y) * part.width + columns.lowerBound - part.x)
        target.update(from: texels + (start(ofRow: y) + columns.lowerBound), count: columns.count)
      }
    }
  }

  func occupancy<Word: FixedWidthInteger>(of texels: UnsafeRawPointer, as: Word.Type) -> Buffer<Int32> {
    let columns = width / Self.cell
    return summedAreas { x, y in
      let words = texels.assumingMemoryBound(to: Word.self) + (y &* Self.cell &* columns &+ x)
      let (a, b, c, d) = (words[0], words[columns], words[2 &* columns], words[3 &* columns])
      return (a | b | c | d == 0 ? 0 : 1) &+ (a & b & c & d == .max ? 1 : 0)
    }
  }

  /// Counts the cells whose ink differs within them, or from the next row or column.
  func detail(of ink: UnsafePointer<UInt32>) -> Buffer<Int32> {
    summedAreas { x, y in
      let corner = ink + (y &* width &+ x) &* Self.cell
      var differences = SIMD4<UInt32>.zero
      for row in 0...Self.cell {
        let line = UnsafeRawPointer(corner + row &* width)
        differences |= line.loadUnaligned(as: SIMD4<UInt32>.self) ^ corner[0]
        differences |= line.loadUnaligned(fromByteOffset: 4, as: SIMD4<UInt32>.self) ^ corner[0]
      }
      return differences == .zero ? 0 : 1
    }
  }

  @inline(__always)
  private func summedAreas(_ count: (_ x: Int, _ y: Int) -> Int32) -> Buffer<Int32> {
    let (columns, rows) = (width / Self.cell, height / Self.cell)
    let table = Buffer<Int32>(zeros: (columns + 1) * (rows + 1))
    for y in 0..<rows {
      let above = table.start + (y * (columns + 1) + 1)
      var sum: Int32 = 0
      for x in 0..<columns {
        sum &+= count(x, y)
        above[x &+ columns &+ 1] = above[x] &+ sum
      }
    }
    return table
  }
}

extension PixelRect {
  /// With a width that is a multiple of eight.
  var widenedToRuns: PixelRect { PixelRect(x: x, y: y, width: (width + 7) / 8 * 8, height: height) }
}
