import ReliefKernelTypes

extension TileContext {
  @inline(never)
  func paint(_ field: UnsafePointer<LitField>, on tile: inout Tile, scratch: Scratch) {
    let stage = FieldStage(field, over: self, scratch: scratch)
    guard !stage.isOpenPage else { return }
    if stage.shader.isOpaque && pass.pointee.cuts.isEmpty { return stage.shade(&tile) }
    var source = Tile(pixels: scratch.source)
    stage.shade(&source)
    Coverage(context: self, scratch: scratch).lay(source, on: &tile, isMasked: false)
  }
}

/// A height field over one tile: one ray for each pixel, and more for those in which the ground hides itself.
private struct FieldStage {
  private let context: TileContext
  private let scratch: Scratch
  private let marcher: Marcher
  let shader: FieldShader

  @inline(__always)
  init(_ field: UnsafePointer<LitField>, over context: TileContext, scratch: Scratch) {
    self.context = context
    self.scratch = scratch
    marcher = Marcher(field, over: context)
    let middle = Homography(of: context.pass).place(x: Lanes(context.x + 8), y: Lanes(context.y + 8))
    shader = FieldShader(
      field, varying: context.takesShortcuts ? marcher.ground.varying : [.leans, .colors, .finishes, .shade, .blurs],
      isSunk: marcher.ground.low < 0, at: middle.moved(by: -field.pointee.drift, times: Lanes(marcher.ground.high)),
      scratch: scratch)
  }

  @inline(__always) var isOpenPage: Bool { shader.flatColor == .zero }

  /// Replaces the contents of `tile`.
  @inline(never)
  func shade(_ tile: inout Tile) {
    if let color = shader.flatColor { return tile.fill(with: color) }
    tile.replace(on: .everyPixel, hasRamp: true)
    let pixels = tile.pixels
    let near = sample(.all, at: .zero, into: pixels)
    // A pixel that spans several texels takes two more rays, and one that spans many or lies on a brink takes four.
    let isSmooth = marcher.ground.varying.subtracting(.shade).isEmpty
    let span = isSmooth ? 0 : max(context.pixelSpan.x, context.pixelSpan.y) * shader.texelsInUnit
    let rough = span > 2.6 ? .all : near.isEmpty ? near : brinks(perTexel: 1 / max(span, 1))
    let some = span > 1.5 ? .all : rough
    guard !some.isEmpty else { return }
    // No two of them share a row or a column.
    var shift = SIMD2<Float>(0.2, 0.4)
    for turn in 0..<4 {
      let runs = turn & 1 == 0 ? some : rough
      sample(runs, at: shift, into: scratch.overlay)
      for run in runs { pixels[run] = Colors { pixels[run][$0] + scratch.overlay[run][$0] } }
      shift = SIMD2(-shift.y, shift.x)
    }
    for run in rough { pixels[run] = pixels[run].faded(by: Lanes(1 / 5)) }
    for run in some.subtracting(rough) { pixels[run] = pixels[run].faded(by: Lanes(1 / 3)) }
  }

  /// Casts rays that are shifted from the middle of each pixel, and gives the runs that came near a cliff.
  @inline(never) @discardableResult
  private func sample(_ runs: RunSet, at shift: SIMD2<Float>, into pixels: UnsafeMutablePointer<Colors>) -> RunSet {
    let (homography, corner) = (Homography(of: context.pass), SIMD2(context.x, context.y) + 0.5 + shift)
    let rays = scratch.field.rays
    for run in runs {
      let pixel = Place(run: run, from: corner)
      rays[run].start = homography.place(x: pixel.u, y: pixel.v)
    }
    defer { shader.shade(runs, of: rays, from: corner, into: pixels) }
    return marcher.cast(runs, of: rays)
  }

  /// The runs in which the ground under some pixel is far from that under the next. Their rays must have been cast.
  @inline(never)
  private func brinks(perTexel pixels: Float) -> RunSet {
    // The levels of the tile's pixels, with those of the pixels all round it.
    let (levels, side) = (scratch.field.levels, tileSide &+ 2)
    let (rays, homography) = (scratch.field.rays, Homography(of: context.pass))
    @inline(__always) func first(_ run: Int) -> UnsafeMutableRawPointer {
      UnsafeMutableRawPointer(levels + ((1 &+ run &>> 1) &* side &+ 1 &+ 8 &* (run & 1)))
    }
    for run in RunSet.all { first(run).storeBytes(of: rays[run].level, as: Lanes.self) }
    for run in 0..<8 {
      let (along, edge) = (Lanes.steps + Float(8 &* (run & 1)), Lanes(run & 2 == 0 ? -1 : Float(tileSide)))
      rays[run].start = homography.place(
        x: (run < 4 ? along : edge) + (context.x + 0.5), y: (run < 4 ? edge : along) + (context.y + 0.5))
    }
    marcher.cast(RunSet(bits: 0xFF), of: rays)
    for run in 0..<8 {
      let (along, edge) = (1 &+ 8 &* (run & 1), run & 2 == 0 ? 0 : side &- 1)
      for lane in 0..<8 {
        levels[run < 4 ? edge &* side &+ along &+ lane : (along &+ lane) &* side &+ edge] = rays[run].level[lane]
      }
    }
    return RunSet.all.withPositive { run in
      @inline(__always) func step(_ offset: Int) -> Lanes {
        (first(run).loadUnaligned(as: Lanes.self) - (first(run) + 4 &* offset).loadUnaligned(as: Lanes.self)).magnitude
      }
      return step(-1).atLeast(step(1)).atLeast(step(-side).atLeast(step(side))) * (marcher.speed * pixels)
        - Lighting.brink
    }
  }
}

extension Place {
  /// The pixels of a run in the picture, given the first pixel of its tile.
  @inline(__always)
  init(run: Int, from corner: SIMD2<Float>) {
    self.init(u: Lanes.steps + (corner.x + Float(8 &* (run & 1))), v: Lanes(corner.y + Float(run &>> 1)))
  }
}
