extension Stencil {
  /// How far inside the outline each pixel is, negative outside, for the stencil with at least `margin` pixels around
  /// it. The right and bottom margins are wider, to make each side a multiple of eight.
  /// If there is a `cellBlur`, borders between colours count too: see `colorEdgels`. Wobbles in an outline that is not
  /// exact are smoothed over `smoothing` pixels.
  package func signedDistances(margin: Int, cellBlur: Int? = nil, smoothing: Float = 0) -> Bitmap<Float> {
    func padded(_ length: Int) -> Int { (length + 2 * margin + 7) / 8 * 8 }
    let area = PixelRect(x: -margin, y: -margin, width: padded(coverage.width), height: padded(coverage.height))
    let offset = SIMD2(repeating: Float(margin))
    var distances = Bitmap(distancesTo: coverage.edgels.smoothed(radius: smoothing), offset: offset, size: area.size)
      .combined(with: coverage.cropped(to: area, outside: 0)) { $1 >= 128 ? $0 : -$0 }

    if let borders = cellBlur.map(colorEdgels)?.smoothed(radius: max(smoothing, 5)), !borders.isEmpty {
      // A border stays a little inside the shape, so that the page never shows between two cells.
      distances = distances.combined(with: Bitmap(distancesTo: borders, offset: offset, size: area.size)) {
        min($0, $1 + 0.75)
      }
    }
    return distances
  }

  /// Gives the distances the mask's own coverage where the two disagree, at corners and along hairlines.
  package func restoreFineDetail(in distances: inout Bitmap<Float>, margin: Int) {
    func isEmpty(_ x: Int, _ y: Int) -> Bool {
      x < 0 || y < 0 || x >= coverage.width || y >= coverage.height || coverage[x, y] == 0
    }
    let inner = PixelRect(x: margin, y: margin, width: coverage.width, height: coverage.height)
    let suspects = distances.cropped(to: inner, outside: 0).combined(with: coverage) { distance, level -> UInt8 in
      abs(min(max(distance, -0.5), 0.5) + 0.5 - Float(level) * (1 / 255)) > 0.12 ? 1 : 0
    }
    for index in suspects.pixels.indices where suspects.pixels[index] != 0 {
      let (y, x) = index.quotientAndRemainder(dividingBy: coverage.width)
      // The wide fringe of a soft outline is no detail.
      let isHairline = isEmpty(x - 2, y) && isEmpty(x + 2, y) || isEmpty(x, y - 2) && isEmpty(x, y + 2)
      if abs(distances[x + margin, y + margin]) < 1 || isHairline {
        distances[x + margin, y + margin] = Float(coverage[x, y]) / 255 - 0.5
      }
    }
  }
}
