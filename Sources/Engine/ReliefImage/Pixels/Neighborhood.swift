import ReliefGraphics

/// The extremes of the square of pixels within `radius` of each pixel. The square stops at the mask's edges.
extension Bitmap<UInt8> {
  func lowest(within radius: Int) -> Mask {
    (0..<radius).reduce(self) { mask, _ in mask.mergedWithNeighbors { min($0, $1) } }
  }

  func highest(within radius: Int) -> Mask {
    (0..<radius).reduce(self) { mask, _ in mask.mergedWithNeighbors { max($0, $1) } }
  }

  @inline(__always)
  private func mergedWithNeighbors(by pick: (UInt8, UInt8) -> UInt8) -> Mask {
    let columns = UnsafeMutablePointer<UInt8>.allocate(capacity: width + 2)
    defer { columns.deallocate() }
    return Mask(width: width, height: height) { output in
      reading { input in
        for y in 0..<height {
          let above = input + max(y - 1, 0) * width
          let below = input + min(y + 1, height - 1) * width
          let row = input + y * width
          let result = output + y * width
          for x in 0..<width { columns[x &+ 1] = pick(pick(above[x], below[x]), row[x]) }
          columns[0] = columns[1]
          columns[width + 1] = columns[width]
          for x in 0..<width { result[x] = pick(pick(columns[x], columns[x &+ 2]), columns[x &+ 1]) }
        }
      }
    }
  }
}
