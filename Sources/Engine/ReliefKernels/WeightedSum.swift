/// Sets `result[i]` to the sum of `weights[k] · lines[k][i]`: one direction of a blur, for one row.
///
/// Only `range` is set, which is a multiple of 32 long.
package func weightedSum(
  of lines: UnsafeBufferPointer<UnsafePointer<Float>>, weights: UnsafeBufferPointer<Float>,
  in range: Range<Int>, into result: UnsafeMutablePointer<Float>
) {
  let output = UnsafeMutableRawPointer(result)
  for start in stride(from: range.lowerBound, to: range.upperBound, by: 32) {
    // Four sums at once keep the multiplier busy while each waits for its last addition.
    var sums = Colors(.zero)
    for tap in 0..<weights.count {
      let (line, weight) = (UnsafeRawPointer(lines[tap] + start), Lanes(weights[tap]))
      sums = Colors { multiplyAdd(line.loadUnaligned(fromByteOffset: 32 &* $0, as: Lanes.self), weight, sums[$0]) }
    }
    output.storeBytes(of: sums, toByteOffset: 4 &* start, as: Colors.self)
  }
}
