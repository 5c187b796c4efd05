import ReliefSystem

extension Mask {
  /// Fills polygons, giving each pixel the exact area that they cover of it.
  ///
  /// Coverage changes along a row only where an edge crosses it, so each edge notes its changes, and the runs
  /// between them are filled whole. The work grows with the outline, not with the area.
  package init(filling polygons: [[Point]], size: PixelSize, rule: Path.FillRule = .nonZero) {
    var changes = CoverageChanges(size: size)
    // Failing a boundary, every edge counts, which is wrong only in pixels where overlapping edges meet.
    let edges =
      Boundary(of: polygons, rule: rule, height: Double(size.height))?.lines
      ?? polygons.flatMap { zip($0, $0.dropFirst() + $0.prefix(1)) }
    for (start, end) in edges { changes.addEdge(start, end) }
    self.init(size: size, filledWith: 0)
    pixels.withUnsafeMutableBufferPointer { pixels in
      for (y, row) in changes.rows.enumerated() {
        var area = 0.0
        var from = 0
        for change in row.sorted(by: { $0.x < $1.x }) + [(size.width, 0)] {
          let covered = rule == .evenOdd ? area.remainder(dividingBy: 2) : area
          let level = UInt8((abs(covered) * 255 + 0.5).clamped(to: 0...255))
          if level > 0 { pixels.extracting(y * size.width + from..<y * size.width + change.x).update(repeating: level) }
          area += change.area
          from = change.x
        }
      }
    }
  }
}

/// For each row, how much more of the pixel at `x` is covered than of the one before it.
private struct CoverageChanges {
  let size: PixelSize
  var rows: [[(x: Int, area: Double)]]

  init(size: PixelSize) {
    self.size = size
    rows = Array(repeating: [], count: size.height)
  }

  mutating func addEdge(_ start: Point, _ end: Point) {
    let (top, bottom, winding) = start.y < end.y ? (start, end, 1.0) : (end, start, -1.0)
    let slope = (bottom.x - top.x) / (bottom.y - top.y)
    guard slope.isFinite, top.x.isFinite else { return }
    var y = max(top.y, 0)
    while y < min(bottom.y, Double(size.height)) {
      let next = min(y.rounded(.down) + 1, bottom.y)
      let (x0, x1) = (top.x + (y - top.y) * slope, top.x + (next - top.y) * slope)
      addPiece(row: Int(y), left: min(x0, x1), right: max(x0, x1), rise: (next - y) * winding)
      y = next
    }
  }

  /// Adds the part of an edge that lies within one row.
  private mutating func addPiece(row: Int, left: Double, right: Double, rise: Double) {
    guard left < Double(size.width) else { return }
    let right = max(right, left + 1e-6)
    let risePerX = right > left ? rise / (right - left) : 0
    if left < 0 { rows[row].append((0, right <= 0 ? rise : -left * risePerX)) }
    var x = max(left, 0)
    while x < min(right, Double(size.width)) {
      let column = x.rounded(.down)
      let next = min(column + 1, right)
      let share = (next - x) * risePerX
      let uncovered = (x + next) / 2 - column
      rows[row].append((Int(column), share * (1 - uncovered)))
      rows[row].append((Int(column) + 1, share * uncovered))
      x = next
    }
  }
}
