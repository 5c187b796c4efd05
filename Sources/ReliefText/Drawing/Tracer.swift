import ReliefGraphics

/// Recovers outlines from antialiased pixels, to a small fraction of a pixel.
///
/// It walks the cracks between pixels that are more and less than half covered. Where an edge crosses a crack at
/// 45° or steeper, the coverage of the pixels in that line adds up to exactly where the edge is.
struct Tracer {
  private typealias Pixel = SIMD2<Int>

  private let image: WordImage
  /// The pixels whose left side has been walked.
  private var walked: Set<Pixel> = []

  static func polygons(around image: WordImage) -> [[Point]] {
    var tracer = Tracer(image: image)
    var polygons: [[Point]] = []
    for y in 0..<image.size.height {
      let row = image.pixels + y * image.pitch
      var wasInside = false
      for x in 0..<image.size.width where wasInside != (row[x] >= 128) {
        wasInside.toggle()
        if wasInside && !tracer.walked.contains(Pixel(x, y)) { polygons.append(tracer.walk(from: Pixel(x, y))) }
      }
    }
    return polygons.filter { $0.count > 2 }
  }

  private init(image: WordImage) {
    self.image = image
  }

  private func coverage(_ pixel: Pixel) -> Double {
    guard (0..<image.size.width).contains(pixel.x), (0..<image.size.height).contains(pixel.y) else { return 0 }
    return Double(image.pixels[pixel.y * image.pitch + pixel.x]) / 255
  }

  /// Goes once round the outline that passes the left side of `start`.
  private mutating func walk(from start: Pixel) -> [Point] {
    let left = Pixel(-1, 0)
    var (pixel, outward) = (start, left)
    var points: [Point] = []
    repeat {
      if outward == left { walked.insert(pixel) }
      let along = Pixel(-outward.y, outward.x)
      if let point = crossing(from: pixel, outward: outward, along: along) { points.append(point) }
      if coverage(pixel &+ along) < 0.5 {
        outward = along
      } else if coverage(pixel &+ along &+ outward) < 0.5 {
        pixel &+= along
      } else {
        (pixel, outward) = (pixel &+ along &+ outward, 0 &- along)
      }
    } while pixel != start || outward != left
    return points
  }

  /// Where the edge crosses the line from `pixel` outward, or nil if it meets that line at too shallow an angle.
  private func crossing(from pixel: Pixel, outward: Pixel, along: Pixel) -> Point? {
    func pair(_ pixel: Pixel) -> Double { coverage(pixel) + coverage(pixel &+ outward) }
    func drop(_ pixel: Pixel) -> Double { coverage(pixel) - coverage(pixel &+ outward) }
    let (ahead, behind) = (pixel &+ along, pixel &- along)
    guard abs(pair(ahead) - pair(behind)) <= 1.05 * (drop(ahead) + 2 * drop(pixel) + drop(behind)) else { return nil }
    let covered = pair(pixel) + min(coverage(pixel &+ 2 &* outward), coverage(pixel &+ outward))
    let uncovered = 1 - max(coverage(pixel &- outward), coverage(pixel))
    return Point(pixel) + 0.5 + Point(outward) * (covered - uncovered - 0.5)
  }
}
