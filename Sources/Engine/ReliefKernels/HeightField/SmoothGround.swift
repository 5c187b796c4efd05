import ReliefKernelTypes

// Most of a picture is far from any edge. There the light is found on a lattice, and only grain at every pixel.
extension FieldStage {
  /// Nine runs of rays, of which each spans the tile.
  @inline(__always) private static var lattice: Lattice { Lattice(columns: 1, rowShift: 1) }
  /// The most that a sample may differ from the mean of its neighbours. Straight lines then miss by about a level.
  @inline(__always) private static var tolerance: Float { 2 / 255 }

  /// - Returns: Whether the tile was smooth enough.
  @inline(__always)
  func shadeSmoothly(_ tile: inout Tile) -> Bool {
    if let color = shader.evenColor {
      tile.fill(with: color)
      if shader.hasGrain { cast(on: .coarsest) }
    } else {
      guard shader.mayBeSmooth, !marcher.hasCliffs, texelSpan <= 1.5 else { return false }
      let runs = cast(on: Self.lattice)
      shader.shade(runs, of: rays, withGrain: false, into: scratch.overlay)
      guard isSmooth(scratch.overlay) else { return false }
      tile.replace(on: Self.lattice, hasRamp: true)
      for run in runs { tile.pixels[4 &* run] = scratch.overlay[run] }
    }
    if shader.hasGrain { addGrain(to: &tile) }
    return true
  }

  @inline(never) @discardableResult
  private func cast(on lattice: Lattice) -> RunSet {
    let (runs, xs) = (RunSet(first: tileSide / lattice.rowStep &+ 1), Lanes.steps * lattice.spacing(overTiles: 1))
    cast(runs) { Place(u: xs, v: Lanes(Float($0 &* lattice.rowStep))) }
    return runs
  }

  @inline(never)
  private func isSmooth(_ rows: UnsafePointer<Colors>) -> Bool {
    var (across, down) = (Lanes.zero, Lanes.zero)
    for row in 0...8 {
      let middle = rows + min(max(row, 1), 7)
      for channel in 0..<4 {
        let own = rows[row][channel]
        let sides = own.picking(Words(0, 0, 1, 2, 3, 4, 5, 7)) + own.picking(Words(0, 2, 3, 4, 5, 6, 7, 7))
        across = across.atLeast(multiplyAdd(own, Lanes(-2), sides).magnitude)
        down = down.atLeast(
          multiplyAdd(middle[0][channel], Lanes(-2), middle[-1][channel] + middle[1][channel]).magnitude)
      }
    }
    return !(across.atLeast(down) - 2 * Self.tolerance).hasPositive
  }

  /// The rays of the tile's lattice must have been cast.
  @inline(never)
  private func addGrain(to tile: inout Tile) {
    guard let grain = field.pointee.grain else { return }
    // The place in the grain and the share of the sun are interpolated as if they were colours.
    let (guide, positions, suns, pixels) = (scratch.overlay, scratch.positions, scratch.levels, tile.pixels)
    for run in 0...tileSide / tile.lattice.rowStep {
      let ground = rays[run].start.moved(by: -field.pointee.drift, times: rays[run].level)
      let (place, sun) = (grain.repeats(to: ground, level: rays[run].level), scratch.field.spots[run].sun)
      guide[2 &* run &* tile.lattice.rowStep] = Colors { $0 == 0 ? place.u : $0 == 1 ? place.v : sun }
    }
    tile.lattice.interpolate(guide, to: .everyPixel) {
      (positions[$0], suns[$0]) = (grain.position(after: Place(u: $1.red, v: $1.green)), $1.blue)
    }
    let shading = GrainShading(grain, sun: field.pointee.sun, share: shader.graininess)
    if let flat = tile.flat {
      for run in 0..<Tile.vectors { pixels[run] = shading.applied(to: Colors(flat), at: positions[run], lit: Lanes(1)) }
    } else {
      tile.refine(to: .everyPixel)
      for run in 0..<Tile.vectors { pixels[run] = shading.applied(to: pixels[run], at: positions[run], lit: suns[run]) }
    }
    tile.replace(on: .everyPixel, hasRamp: true)
  }
}
