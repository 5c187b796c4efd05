import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

extension DisplayList.Item {
  /// Whether it shows what is behind it, bent.
  var isClear: Bool {
    if case .stack(let stack) = self { stack.solids.contains { $0.depth.finish.clarity > 0 } } else { false }
  }
}

/// A picture of all that is drawn before some glass.
struct BehindKey: CacheKey {
  /// That of two passes of `Grid.blurred`.
  private static let deviation: Double = 5.0.squareRoot()

  private let items: [DisplayList.Item]
  private let background: SIMD4<Float>
  /// Of the picture.
  let area: Rect
  /// The deviation of the blur that frosts it, in pixels.
  var blur: Double = 0

  init(_ before: ArraySlice<DisplayList.Item>, on background: SIMD4<Float>, viewport: Viewport) {
    // Groups that are still open are taken as they stand.
    let open = before.reduce(0) { $0 + $1.nesting }
    items = Array(before) + repeatElement(.endGroup(opacity: 1), count: open)
    self.background = background
    // Glass at the edge of a band bends what is in the next one.
    area = viewport.band.expanded(by: 512).intersection(viewport.picture)
  }

  /// Texels to a pixel.
  var zoom: Double { min(Self.deviation / blur, 1) }

  func make(in cache: RenderCache) throws(RenderCache.NotReady) -> Table {
    let size = PixelSize(covering: area.size.diagonal * zoom)
    let shrink = Projection.identity.after(Matrix(scale: zoom, translation: -area.min * zoom))
    var plan = FramePlan()
    _ = plan.update(
      to: items.map { $0.reprojected(shrink.after) }, viewport: Viewport(picture: size.rect, band: size.rect),
      background: background, cache: cache)
    let painted = plan.passes.painted(size: size, background: background, cache: cache)
    guard !plan.hasDrafts, !cache.isCancelled() else { throw RenderCache.NotReady() }
    var picture = background.w == 1 ? painted.picture : painted.picture.map(\.premultiplied)
    for shift: UInt32 in zoom < 1 ? [0, 8, 16, 24] : [] {
      let channel = Grid(size) { y, row in
        for x in 0..<size.width { row[x] = Float(picture[x, y] >> shift & 255) }
      }
      let blurred = channel.blurred(step: 1, threads: 1).blurred(step: 2, threads: 1)
      for index in picture.pixels.indices {
        picture.pixels[index] = picture.pixels[index] & ~(255 << shift) | UInt32(blurred[0][index] + 0.5) << shift
      }
    }
    return Table(picture)
  }
}
