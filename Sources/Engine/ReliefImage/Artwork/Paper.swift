import ReliefGraphics
import ReliefSystem

// What tells paper from a coloured tile, and artwork from a photograph.

extension UInt32 {
  /// White or cream.
  var isPaper: Bool { mayBePaper && channels.z >= 230 && channels.x - channels.z <= 12 }

  /// Light and all but colourless, as paper is in poor or bluish light.
  var mayBePaper: Bool {
    let (blue, green, red) = (channels.x, channels.y, channels.z)
    return alpha >= MaskRule.opaque && green >= 120 && (-10...16).contains(red - green)
      && (-24...50).contains(red - blue)
  }
}

extension Bitmap<UInt32> {
  /// Whether more of it has a fine texture than has one of its three commonest colours. Flat shapes, gradients and
  /// sharp edges have no such texture. In a small picture, compression cannot be told from it.
  /// - Parameter ignoringPaper: Whether the grain of paper is no such texture.
  func isPhotograph(ignoringPaper: Bool = false) -> Bool {
    let step = Swift.max(width, height) / 192
    guard Swift.max(width, height) >= 256 else { return false }
    var counts: [UInt32: Int] = [:]
    var textured = 0
    for y in stride(from: step, to: height - step, by: step) {
      for x in stride(from: step, to: width - step, by: step) {
        let pixel = self[x, y]
        let around = [self[x - step, y], self[x + step, y], self[x, y - step], self[x, y + step]]
        guard pixel.alpha >= MaskRule.opaque, around.allSatisfy({ $0.alpha >= MaskRule.opaque }) else { continue }
        counts[pixel & 0xF8F8F8, default: 0] += 1
        let bends = [0, 2].map { around[$0].channels &+ around[$0 + 1].channels &- 2 &* pixel.channels }
        let bend = bends.map { Swift.max($0.max(), -$0.min()) }.max() ?? 0
        if (5...48).contains(bend) && !(ignoringPaper && pixel.mayBePaper) { textured += 1 }
      }
    }
    // A photograph in greys has few colours, so much texture is enough by itself.
    let all = counts.values.reduce(0, +)
    return textured > counts.values.sorted().suffix(3).reduce(0, +).clamped(to: all / 5...all * 9 / 25)
  }
}
