import ReliefGraphics
import ReliefSystem

/// A decoded picture file.
struct Raster {
  /// Premultiplied, and smaller than `size` if the file is huge.
  var picture: Picture
  /// The file's own size in pixels.
  var size: Size
  /// Whether compression may have left noise around its outlines.
  var isLossy: Bool
  /// The size of one pixel of `picture`, in pixels of the file.
  var unit: Point
  /// Whether it needed no turning, no change of colours and no shrinking.
  var isAsStored: Bool = false
  var warnings: [ReliefError] = []
}

/// Gathers a decoder's rows into a raster. A huge picture is averaged down as it arrives, and is never held whole.
struct RowCollector {
  static let mostPixels: Int = 4096 * 4096

  private let size: PixelSize
  /// How many of the file's pixels make one of ours, each way.
  private let factor: Int
  private let isInOrder: Bool
  private var picture: Picture
  /// Totals for one of our rows, or for all of them if the file's rows come out of order.
  private var sums: [SIMD4<UInt16>]

  init(size: PixelSize, isInOrder: Bool = true, mostPixels: Int = mostPixels) {
    factor = Int((Double(size.area) / Double(mostPixels)).squareRoot().rounded(.up))
    let kept = PixelSize(width: (size.width + factor - 1) / factor, height: (size.height + factor - 1) / factor)
    self.size = size
    self.isInOrder = isInOrder
    picture = Picture(size: kept, filledWith: 0)
    sums = Array(repeating: .zero, count: factor == 1 ? 0 : isInOrder ? kept.width : kept.area)
  }

  /// Takes straight pixels that belong at `start`, `start + step`… of row `y`.
  mutating func add(_ row: [UInt32], y: Int, from start: Int = 0, by step: Int = 1) {
    let count = (size.width - start + step - 1) / step
    let factor = factor
    precondition(count <= row.count && y < size.height)
    if factor == 1 {
      let first = y * size.width + start
      return picture.pixels.withUnsafeMutableBufferPointer { output in
        for index in 0..<count { output[first &+ index &* step] = row[index].premultiplied }
      }
    }
    let first = isInOrder ? 0 : y / factor * picture.width
    sums.withUnsafeMutableBufferPointer { sums in
      for index in 0..<count where row[index].alpha != 0 {
        let x = UInt32(truncatingIfNeeded: start &+ index &* step) / UInt32(truncatingIfNeeded: factor)
        sums[first &+ Int(x)] &+= SIMD4(truncatingIfNeeded: row[index].premultiplied.channels)
      }
    }
    if isInOrder && (y % factor == factor - 1 || y == size.height - 1) { average(row: y / factor, from: 0) }
  }

  mutating func finish(isLossy: Bool) -> Raster {
    if factor > 1 && !isInOrder {
      for y in 0..<picture.height { average(row: y, from: y * picture.width) }
    }
    return Raster(picture: picture, size: Size(size.diagonal), isLossy: isLossy, unit: Point(repeating: Double(factor)))
  }

  private mutating func average(row y: Int, from first: Int) {
    let rows = min(factor, size.height - y * factor)
    for x in 0..<picture.width where sums[first + x] != .zero {
      let count = Int32(rows * min(factor, size.width - x * factor))
      let share = (1 << 16 + count / 2) / count
      picture[x, y] = UInt32(channels: (SIMD4(truncatingIfNeeded: sums[first + x]) &* share &+ 1 << 15) &>> 16)
      sums[first + x] = .zero
    }
  }
}
