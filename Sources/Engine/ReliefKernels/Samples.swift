import ReliefKernelTypes

/// The points of a tile at which something is to be looked up, in runs of eight.
///
/// One lookup is a long chain: divide, index, gather, mix. Taking all the runs through one stage before the next
/// lets the processor overlap them.
struct Samples {
  struct Run {
    var x: Lanes
    var place: Place
    var y: Float
    /// The vector of the tile that the run stands for.
    var slot: Int
    /// Keeps every vector within one cache line.
    private let padding: SIMD2<Int>
  }

  let runs: UnsafeMutablePointer<Run>
  private let scratch: Scratch
  private(set) var count: Int = 0
  private let context: TileContext

  @inline(__always) private var pixelSpan: SIMD2<Float> { context.pixelSpan }

  @inline(__always)
  init(over context: TileContext, scratch: Scratch) {
    runs = scratch.runs
    self.scratch = scratch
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

  /// Sets each run's slot of `levels` to the texture's mean over its pixels.
  @inline(__always)
  func sample(_ texture: Texture, into levels: UnsafeMutablePointer<Lanes>) {
    switch texture.format {
    case .mask: sampleMask(texture, into: levels)
    case .blur: sampleBlur(texture, into: levels)
    case .formula(let box): sample(box, offset: texture.offset, tapSpan: texture.tapSpan, into: levels)
    }
  }

  @inline(__always)
  private func takesOneTap(span: Float) -> Bool {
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
  private func sample(_ box: RoundedBox, offset: SIMD2<Float>, tapSpan: Float, into levels: UnsafeMutablePointer<Lanes>)
  {
    let pixelSize = max(min((pixelSpan.x + pixelSpan.y) / 2, 1.4), 1e-6)
    @inline(__always) func level(at place: Place) -> Lanes {
      box.level(x: place.u + offset.x, y: place.v + offset.y, pixelSize: pixelSize)
    }
    average(span: tapSpan, into: levels, level)
  }

  @inline(never)
  private func sampleBlur(_ texture: Texture, into levels: UnsafeMutablePointer<Lanes>) {
    sample(texture, of: UInt16.self, into: levels)
  }

  @inline(never)
  private func sampleMask(_ texture: Texture, into levels: UnsafeMutablePointer<Lanes>) {
    sample(texture, of: UInt8.self, into: levels)
    // An outline that perspective has enlarged would look soft, so it is made steeper to match.
    let enlargement = 1 / (texture.scale * min(pixelSpan.x, pixelSpan.y))
    guard enlargement > 1.01 else { return }
    let contrast = min(0.65 + 0.35 * enlargement, 2)
    for index in 0..<count {
      let level = levels + runs[index].slot
      level.pointee = multiplyAdd(level.pointee, Lanes(contrast), Lanes(0.5 - contrast / 2)).saturated
    }
  }

  @inline(__always)
  private func sample<Texel: FixedWidthInteger>(
    _ texture: Texture, of texel: Texel.Type, into levels: UnsafeMutablePointer<Lanes>
  ) {
    guard takesOneTap(span: texture.tapSpan) else {
      return average(span: texture.tapSpan, into: levels) { Texels(of: texture, at: $0).level(of: texel) }
    }
    texture.lookUp(0..<count, scratch: scratch, at: { runs[$0].place }) { levels[runs[$0].slot] = $1.level(of: texel) }
  }

  @inline(__always)
  private func average(span: Float, into levels: UnsafeMutablePointer<Lanes>, _ level: (Place) -> Lanes) {
    if takesOneTap(span: span) {
      for index in 0..<count { levels[runs[index].slot] = level(runs[index].place) }
      return
    }
    for index in 0..<count { levels[runs[index].slot] = .zero }
    forEachTap(span: span) { run, place, share in
      levels[run.pointee.slot] = multiplyAdd(level(place), Lanes(share), levels[run.pointee.slot])
    }
  }
}
