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

/// A height field over one tile. Where it is smooth, a few rays serve. Elsewhere each pixel takes one or more.
struct FieldStage {
  let field: UnsafePointer<LitField>
  let context: TileContext
  let scratch: Scratch
  let marcher: Marcher
  let shader: FieldShader

  @inline(__always)
  init(_ field: UnsafePointer<LitField>, over context: TileContext, scratch: Scratch) {
    self.field = field
    self.context = context
    self.scratch = scratch
    marcher = Marcher(field, over: context, scratch: scratch)
    let middle = Homography(of: context.pass).place(x: Lanes(context.x + 8), y: Lanes(context.y + 8))
    shader = FieldShader(
      field, varying: context.takesShortcuts ? marcher.ground.varying : .all, isSunk: marcher.ground.low < 0,
      at: middle.moved(by: -field.pointee.drift, times: Lanes(marcher.ground.high)), scratch: scratch)
  }

  @inline(__always) var isOpenPage: Bool { shader.evenColor == .zero }
  @inline(__always) var rays: UnsafeMutablePointer<Ray> { scratch.field.rays }

  /// The texels in a pixel, where they differ by more than their shade.
  @inline(__always) var texelSpan: Float {
    marcher.ground.varying.subtracting(.shade).isEmpty
      ? 0 : max(context.pixelSpan.x, context.pixelSpan.y) * field.pointee.maps.heights.scale
  }

  /// Replaces the contents of `tile`.
  @inline(never)
  func shade(_ tile: inout Tile) {
    if shadeSmoothly(&tile) { return }
    tile.replace(on: .everyPixel, hasRamp: true)
    let (pixels, span) = (tile.pixels, texelSpan)
    let near = sample(at: .zero, into: pixels)
    let brinks = span > 2.6 || near.isEmpty ? 0 : findBrinks(among: near, perTexel: 1 / max(span, 1))
    if span > 1.5 {
      // A pixel that spans several texels takes two more rays, and one that spans many takes four.
      for turn in stride(from: 0, to: 4, by: span > 2.6 ? 1 : 2) {
        sample(at: SIMD2(Self.shifts.x[turn], Self.shifts.y[turn]), into: scratch.overlay)
        for run in RunSet.all { pixels[run] = Colors { pixels[run][$0] + scratch.overlay[run][$0] } }
      }
      for run in RunSet.all { pixels[run] = pixels[run].faded(by: Lanes(span > 2.6 ? 1 / 5 : 1 / 3)) }
    }
    if brinks > 0 { smooth(brinks: brinks, of: pixels) }
  }

  /// Of four rays from the middle of their pixel. No two share a row or a column.
  @inline(__always) static var shifts: (x: SIMD4<Float>, y: SIMD4<Float>) {
    (SIMD4(0.2, -0.4, -0.2, 0.4), SIMD4(0.4, 0.2, -0.4, -0.2))
  }

  /// Casts a ray through each pixel, shifted from its middle, and gives the runs that came near a cliff.
  @inline(never) @discardableResult
  private func sample(at shift: SIMD2<Float>, into pixels: UnsafeMutablePointer<Colors>) -> RunSet {
    let near = cast(.all) { run in
      Place(u: Lanes.steps + (shift.x + Float(8 &* (run & 1))), v: Lanes(shift.y + Float(run &>> 1)))
    }
    shader.shade(.all, of: rays, into: pixels)
    return near
  }

  /// Casts rays through points of the tile, measured from the middle of its first pixel.
  @inline(__always) @discardableResult
  func cast(_ runs: RunSet, through point: (_ run: Int) -> Place) -> RunSet {
    let (homography, rays, corner) = (Homography(of: context.pass), rays, SIMD2(context.x, context.y) + 0.5)
    for run in runs {
      let point = point(run)
      rays[run].pixel = Place(u: point.u + corner.x, v: point.v + corner.y)
      rays[run].start = homography.place(x: rays[run].pixel.u, y: rays[run].pixel.v)
    }
    return marcher.cast(runs, of: rays)
  }
}
