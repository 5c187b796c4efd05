import ReliefGraphics

extension Regions {
  /// Colours this near, in levels, are one filament.
  private static let sameInk: Float = 44

  /// Parts each tier by its colours, and gives the few that it was parted into, the rim's first.
  mutating func divide(byColorsOf picture: Picture, mayBlur: Bool = true) -> [RGBA] {
    let inks = commonColors(of: picture)
    func miss(_ pixel: UInt32, _ ink: UInt8) -> Float { (pixel.levels - inks[Int(ink)]).length }
    var last: (pixel: UInt32, ink: UInt8) = (0, .max)
    let nearest = picture.map { pixel in
      if pixel != last.pixel || last.ink == .max {
        last = (pixel, (0..<UInt8(inks.count)).min { miss(pixel, $0) < miss(pixel, $1) } ?? 0)
      }
      return last.ink
    }
    // A pixel on an edge is a blend, which may be nearest to a third ink. So inks spread from where they are sure:
    // first over their own pixels, and then over the rest.
    var (chosen, unsure) = (nearest, [Int]())
    var speckled = 0
    var isSure = labels.map { $0 != 0 }
    for y in 1..<labels.height - 1 {
      for x in 1..<labels.width - 1 where labels[x, y] != 0 {
        guard !nearest.isEven(aroundX: x, y: y) || !labels.isEven(aroundX: x, y: y) else { continue }
        if labels.isEven(aroundX: x, y: y) { speckled += 1 }
        isSure[x, y] = false
        unsure.append(y * labels.width + x)
      }
    }
    // A photograph would be millions of triangles, around specks that no nozzle could print.
    if mayBlur && speckled > labels.pixels.count / 16 {
      var calm = (0..<4).reduce(picture) { $0.blurred(isDown: $1 % 2 == 1) }
      for y in 1..<calm.height - 1 {
        for x in 1..<calm.width - 1 where picture.isEven(aroundX: x, y: y) { calm[x, y] = picture[x, y] }
      }
      return divide(byColorsOf: calm, mayBlur: false)
    }
    let steps = [-1, 1, -labels.width, labels.width]
    func neighbors(of index: Int) -> [Int] {
      steps.map { index + $0 }.filter { labels.pixels[$0] == labels.pixels[index] }
    }
    for isStrict in [true, false] {
      var (queue, next) = (unsure, 0)
      while next < queue.count {
        let (index, pixel) = (queue[next], picture.pixels[queue[next]])
        next += 1
        guard !isSure.pixels[index] else { continue }
        let around = neighbors(of: index)
        let offers = around.filter { isSure.pixels[$0] }.map { chosen.pixels[$0] }
        guard let ink = offers.min(by: { miss(pixel, $0) < miss(pixel, $1) }) else { continue }
        guard !isStrict || ink == nearest.pixels[index] else { continue }
        (chosen.pixels[index], isSure.pixels[index]) = (ink, true)
        queue += around
      }
    }
    for index in unsure {
      guard let other = neighbors(of: index).first(where: { chosen.pixels[$0] != chosen.pixels[index] }) else {
        continue
      }
      let (own, rival) = (inks[Int(chosen.pixels[index])], inks[Int(chosen.pixels[other])])
      let share = ((picture.pixels[index].levels - rival) * (own - rival)).sum() / ((own - rival) * (own - rival)).sum()
      shares.pixels[index] = min(shares.pixels[index], UInt8(min(max(share, 0.5), 1) * 255))
    }
    labels = labels.combined(with: chosen) { $0 == 0 ? 0 : $0 + Label($1) }
    return inks.map { RGBA(SIMD3<Double>($0) / 255) }
  }

  private func commonColors(of picture: Picture) -> [SIMD3<Float>] {
    var inks: [SIMD3<Float>] = []
    var bins = [(count: Int, color: SIMD3<Float>)](repeating: (0, .zero), count: 1 << 12)
    for y in stride(from: 1, to: picture.height - 1, by: 2) {
      for x in stride(from: 1, to: picture.width - 1, by: 2) where labels[x, y] != 0 {
        let (pixel, change) = (picture[x, y], picture[x + 1, y + 1].levels - picture[x - 1, y - 1].levels)
        guard change.length + (picture[x + 1, y - 1].levels - picture[x - 1, y + 1].levels).length < 24 else {
          continue
        }
        if inks.isEmpty && picture.isEven(aroundX: x, y: y) { inks = [pixel.levels] }
        let bin = Int(((pixel.channels &>> 4) &* SIMD4(1, 16, 256, 0)).wrappedSum())
        bins[bin] = (bins[bin].count + 1, pixel.levels)
      }
    }
    for bin in bins.sorted(by: { $0.count > $1.count }) where inks.isEmpty || bin.count > 40 {
      if inks.count < Label.inks, inks.allSatisfy({ ($0 - bin.color).length > Self.sameInk }) { inks.append(bin.color) }
    }
    return inks
  }
}

extension Picture {
  /// The mean of 32 pixels in a row or a column, which is about a millimetre.
  fileprivate func blurred(isDown: Bool) -> Picture {
    var result = self
    let step = isDown ? width : 1
    for line in 0..<(isDown ? width : height) {
      let (first, last) = (isDown ? line : line * width, (isDown ? height : width) - 1)
      func pixel(_ index: Int) -> SIMD4<Int32> { pixels[first + Swift.min(Swift.max(index, 0), last) * step].channels }
      var sum = (-16..<16).reduce(SIMD4<Int32>.zero) { $0 &+ pixel($1) }
      for index in 0...last {
        result.pixels[first + index * step] = UInt32(channels: sum &>> 5)
        sum &+= pixel(index + 16) &- pixel(index - 16)
      }
    }
    return result
  }
}

extension UInt32 {
  /// Red, green and blue, from 0 to 255.
  fileprivate var levels: SIMD3<Float> { SIMD3(Float(self >> 16 & 255), Float(self >> 8 & 255), Float(self & 255)) }
}
