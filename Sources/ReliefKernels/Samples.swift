import ReliefKernelTypes

/// The points of a tile at which something is to be looked up, in runs of eight.
///
/// One lookup is a long chain: divide, index, gather, mix. Taking all the runs through one stage before the next
/// lets the processor overlap them.
struct Samples {
  struct Run {
    var x: Lanes
    var place: Place
    /// What `sample` last found.
    var level: Lanes
    var y: Float
    /// The vector of the tile that the run stands for.
    var slot: Int
    /// Keeps every vector within one cache line.
    private let padding: SIMD2<Int>
  }

  let runs: UnsafeMutablePointer<Run>
  private(set) var count: Int = 0
  private let context: TileContext

  @inline(__always) private var pixelSpan: SIMD2<Float> { context.footprint.pixelSpan }

  @inline(__always)
  init(over context: TileContext, scratch: Scratch) {
    runs = scratch.runs
    self.context = context
  }

  /// Every pixel of some runs.
  @inline(__always)
  init(_ slots: RunSet, over context: TileContext, scratch: Scratch) {
    self.init(over: context, scratch: scratch)
    let homography = Homography(of: context.pass)
    for half in 0..<2 {
      let xs = Lanes.steps + Lanes(context.x + 0.5 + Float(8 &* half))
      for slot in RunSet(bits: slots.bits & (0x5555_5555 &<< UInt32(half))) {
        add(x: xs, y: context.y + 0.5 + Float(slot &>> 1), slot: slot, by: homography)
      }
    }
  }

  @inline(__always)
  mutating func add(x: Lanes, y: Float, slot: Int, by homography: Homography) {
    let run = runs + count
    run.pointee.x = x
    run.pointee.y = y
    run.pointee.slot = slot
    run.pointee.place = homography.place(x: x, y: Lanes(y))
    count &+= 1
  }

  /// Sets each run's level to the texture's mean over its pixels.
  @inline(__always)
  func sample(_ texture: Texture) {
    switch texture.format {
    case .mask: sampleMask(texture)
    case .blur: sampleBlur(texture)
    case .formula(let box): sample(box, offset: texture.offset, tapSpan: texture.tapSpan)
    }
  }

  @inline(__always)
  func takesOneTap(span: Float) -> Bool {
    max(pixelSpan.x, pixelSpan.y) < span
  }

  /// Sets each run's slot of `result` to the mean of `colors` over its pixels.
  @inline(__always)
  func average(span: Float, into result: UnsafeMutablePointer<Colors>, _ colors: (Place) -> Colors) {
    if takesOneTap(span: span) {
      for index in 0..<count { result[runs[index].slot] = colors(runs[index].place) }
      return
    }
    for index in 0..<count { result[runs[index].slot] = Colors(.zero) }
    forEachTap(span: span) { run, place, share in
      let tap = colors(place)
      let sum = result + run.pointee.slot
      sum.pointee = Colors { multiplyAdd(tap[$0], Lanes(share), sum.pointee[$0]) }
    }
  }

  /// Visits each run once for every tap, with the share of the pixel that the tap stands for.
  ///
  /// One tap serves `span` of the layer. A pixel that spans more, as at a slant, takes a grid of them, or it would alias.
  @inline(__always)
  private func forEachTap(span: Float, _ visit: (UnsafeMutablePointer<Run>, Place, _ share: Float) -> Void) {
    let homography = Homography(of: context.pass)
    let needed = pixelSpan / span
    @inline(__always) func taps(_ needed: Float, most: Float) -> Int { Int(needed < most ? needed : most - 1) &+ 1 }
    let across = taps(needed.x, most: needed.x > needed.y ? 32 : 8)
    let down = taps(needed.y, most: needed.x > needed.y ? 8 : 32)
    let step = 1 / SIMD2(Float(across), Float(down))
    for row in 0..<down {
      for column in 0..<across {
        let shift = (SIMD2(Float(column), Float(row)) + 0.5) * step - 0.5
        for index in 0..<count {
          let place = homography.place(x: runs[index].x + shift.x, y: Lanes(runs[index].y + shift.y))
          visit(runs + index, place, step.x * step.y)
        }
      }
    }
  }

  @inline(never)
  private func sample(_ box: RoundedBox, offset: SIMD2<Float>, tapSpan: Float) {
    let pixelSize = max(min((pixelSpan.x + pixelSpan.y) / 2, 1.4), 1e-6)
    @inline(__always) func level(at place: Place) -> Lanes {
      box.level(x: place.u + offset.x, y: place.v + offset.y, pixelSize: pixelSize)
    }
    average(span: tapSpan, level)
  }

  @inline(never)
  private func sampleBlur(_ texture: Texture) {
    sample(texture, bits: 16)
  }

  @inline(never)
  private func sampleMask(_ texture: Texture) {
    sample(texture, bits: 8)
    // An outline that perspective has enlarged would look soft, so it is made steeper to match.
    let enlargement = 1 / (texture.scale * min(pixelSpan.x, pixelSpan.y))
    guard enlargement > 1.01 else { return }
    let contrast = Lanes(min(0.65 + 0.35 * enlargement, 2))
    for index in 0..<count {
      runs[index].level = multiplyAdd(runs[index].level - Lanes(0.5), contrast, Lanes(0.5)).atLeast(0).atMost(1)
    }
  }

  @inline(__always)
  private func sample(_ texture: Texture, bits: Int32) {
    @inline(__always) func level(at place: Place) -> Lanes {
      let texels = Texels(of: texture, at: place)
      texels.prefetchBelow(bits: bits)
      return texels.level(bits: bits)
    }
    average(span: texture.tapSpan, level)
  }

  /// Sets each run's level to the mean of `level` over its pixels.
  @inline(__always)
  private func average(span: Float, _ level: (Place) -> Lanes) {
    if takesOneTap(span: span) {
      for index in 0..<count { runs[index].level = level(runs[index].place) }
    } else {
      for index in 0..<count { runs[index].level = .zero }
      forEachTap(span: span) { run, place, share in
        run.pointee.level = multiplyAdd(level(place), Lanes(share), run.pointee.level)
      }
    }
  }
}
