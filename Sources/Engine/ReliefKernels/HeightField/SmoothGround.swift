import ReliefKernelTypes

// Most of a picture is far from any edge. There the light is found on a lattice, and only grain at every pixel.
extension FieldStage {
  /// With no more bend than this, straight lines between the samples miss by about a level.
  @inline(__always) private static var tolerance: Float { 2 / 255 }

  /// - Returns: Whether the tile was smooth enough.
  @inline(__always)
  func shadeSmoothly(_ tile: inout Tile) -> Bool {
    if let color = shader.evenColor {
      tile.fill(with: color)
      if shader.hasGrain { cast(rows: 0b1_0000_0001) }
    } else {
      guard shader.mayBeSmooth, !marcher.hasCliffs, texelSpan <= 1.5 else { return false }
      // Five rows mostly do. If not, the four between them are added.
      let bend = shade(rows: 0b1_0101_0101, step: 2)
      let step = bend.down <= Self.tolerance ? 2 : 1
      guard bend.across <= Self.tolerance else { return false }
      if step == 1, case let finer = shade(rows: 0b1010_1010, step: 1), max(finer.across, finer.down) > Self.tolerance {
        return false
      }
      tile.replace(on: Lattice(columns: 1, rowShift: step), hasRamp: true)
      for run in stride(from: 0, through: 8, by: step) { tile.pixels[4 &* run] = scratch.overlay[run] }
    }
    if shader.hasGrain { addGrain(to: &tile) }
    return true
  }

  /// Each bit stands for every other row of pixels, and its run spans the tile.
  @inline(never)
  private func cast(rows: UInt32) {
    let xs = Lanes.steps * Lattice.coarsest.spacing(overTiles: 1)
    cast(RunSet(bits: rows)) { Place(u: xs, v: Lanes(Float(2 &* $0))) }
  }

  /// Lights some rows in the overlay, after which they are known so many steps apart.
  /// - Returns: The most that a sample differs from the mean of its neighbours.
  @inline(never)
  private func shade(rows new: UInt32, step: Int) -> (across: Float, down: Float) {
    let rows = scratch.overlay
    cast(rows: new)
    shader.shade(RunSet(bits: new), of: rays, withGrain: false, into: rows)
    var (across, down) = (Lanes.zero, Lanes.zero)
    for row in stride(from: 0, through: 8, by: step) {
      let middle = rows + min(max(row, step), 8 &- step)
      for channel in 0..<4 {
        let own = rows[row][channel]
        let sides = own.picking(Words(0, 0, 1, 2, 3, 4, 5, 7)) + own.picking(Words(0, 2, 3, 4, 5, 6, 7, 7))
        across = across.atLeast(multiplyAdd(own, Lanes(-2), sides).magnitude)
        down = down.atLeast(
          multiplyAdd(middle[0][channel], Lanes(-2), middle[-step][channel] + middle[step][channel]).magnitude)
      }
    }
    return (across.greatest / 2, down.greatest / 2)
  }

  /// The rays of the tile's lattice must have been cast.
  @inline(never)
  private func addGrain(to tile: inout Tile) {
    guard let grain = field.pointee.grain else { return }
    // The place in the grain and the share of the sun are interpolated as if they were colours.
    let (guide, positions, suns, pixels) = (scratch.overlay, scratch.positions, scratch.levels, tile.pixels)
    for run in stride(from: 0, through: 8, by: tile.lattice.rowStep / 2) {
      let ground = rays[run].start.moved(by: -field.pointee.drift, times: rays[run].level)
      let (place, sun) = (grain.repeats(to: ground, level: rays[run].level), scratch.field.spots[run].sun)
      guide[4 &* run] = Colors { $0 == 0 ? place.u : $0 == 1 ? place.v : sun }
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
