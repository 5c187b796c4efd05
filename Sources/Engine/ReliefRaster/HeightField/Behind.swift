import ReliefGraphics
import ReliefKernelTypes
import ReliefSystem

extension DisplayList.Item {
  /// Whether it shows what is behind it, bent.
  var isClear: Bool {
    if case .stack(let stack) = self { stack.solids.contains { $0.depth.finish.clarity > 0 } } else { false }
  }
}

/// A picture of what is drawn before some glass, around it.
struct BehindKey: CacheKey {
  /// That of two passes of `Grid.blurred`.
  private static let deviation: Double = 5.0.squareRoot()
  /// Its edges are multiples of this, so that one picture serves many poses.
  private static let step: Double = 128

  private var items: [DisplayList.Item]
  private let background: SIMD4<Float>
  /// Of the picture.
  private(set) var area: Rect
  /// Texels to a pixel.
  private(set) var zoom: Double = 1

  init(_ before: ArraySlice<DisplayList.Item>, on background: SIMD4<Float>, viewport: Viewport) {
    // Groups that are still open are taken as they stand.
    let open = before.reduce(0) { $0 + $1.nesting }
    items = Array(before) + repeatElement(.endGroup(opacity: 1), count: open)
    self.background = background
    area = viewport.picture
  }

  /// Leaves out what lies outside a part of the picture, and so may move without changing this.
  mutating func narrow(to part: Rect) {
    let wanted = part.intersection(area)
    // A large picture is too slow to make again whenever an edge moves a step.
    let step = wanted.area > area.area / 8 ? area.size.diagonal.max() : Self.step
    area = Rect(min: (wanted.min / step).rounded(.down) * step, max: (wanted.max / step).rounded(.up) * step)
      .intersection(area)
    items.removeAll { [wanted] item in
      let solids = item.solids
      if case .stack(let stack) = item, stack.fillsPage { return false }
      return !solids.isEmpty
        && solids.allSatisfy { solid in
          solid.reach(of: solid.layer.shape.bounds).allSatisfy {
            solid.layer.projection.visiblePart(of: $0, in: wanted).isEmpty
          }
        }
    }
  }

  /// - Parameter blur: Its deviation, in pixels.
  mutating func frost(by blur: Double) {
    zoom = min(Self.deviation / blur, 1)
  }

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
