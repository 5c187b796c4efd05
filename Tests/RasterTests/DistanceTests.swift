import Foundation
import ReliefGraphics
import ReliefRaster
import TestSupport
import Testing

@Suite struct DistanceTests {
  /// The larger pictures are swept at half their resolution.
  @Test(arguments: 0..<fuzzRounds(8)) func distancesAreThoseToATurnedRoundedRectangle(seed: Int) {
    var random = SeededRandom(seed: seed)
    let side = random.pick([160, 640])
    let half = Point(random.number(0.15...0.3), random.number(0.15...0.3)) * Double(side)
    let (radius, turn) = (random.number(6...20), Matrix(rotation: random.number(0...3), axis: [0, 0, 1]))
    let center = Point(random.number(-1...1), random.number(-1...1)) + Double(side / 2)
    let path = Path(roundedRectangle: Size(2 * half), radii: [radius, radius]).mapPoints {
      turn.project($0 - half) + center
    }
    let mask = path.mask(scale: .one, region: PixelRect(x: 0, y: 0, width: side, height: side))

    let distances = signedDistances(of: mask, threads: random.integer(1...3))
    let back = turn.inverse
    var worst = (near: 0.0, far: 0.0)
    for index in distances.indices {
      let place = back.project(Point(Double(index % side), Double(index / side)) + 0.5 - center)
      let beyond = Point(abs(place.x), abs(place.y)) - half + radius
      let truth = radius - pointwiseMax(beyond, .zero).length - min(beyond.max(), 0)
      let error = abs(Double(distances[index]) - truth)
      if abs(truth) < 2 { worst.near = max(worst.near, error) } else { worst.far = max(worst.far, error) }
    }
    #expect(worst.near < 0.15)
    // At half the resolution, a crease is rounded off by up to a pixel.
    #expect(worst.far < (side > 512 ? 1.1 : 0.2))
  }

  @Test func theWobbleOfAnAliasedOutlineIsSmoothedAway() {
    func radius(at index: Int) -> Double { hypot(Double(index % 120) - 59.3, Double(index / 120) - 59.6) }
    let disc = Mask(width: 120, height: 120, pixels: (0..<120 * 120).map { radius(at: $0) < 50 ? 255 : 0 })
    func worstError(smoothing: Float) -> Double {
      let distances = signedDistances(of: disc, smoothing: smoothing)
      let ring = distances.indices.filter { (35...46).contains(radius(at: $0)) }
      return ring.map { abs(Double(distances[$0]) + radius(at: $0) - 50) }.max() ?? 0
    }
    #expect(worstError(smoothing: 7) < 0.3)
    #expect(worstError(smoothing: 0) > 0.4)
  }

  private func signedDistances(of mask: Mask, smoothing: Float = 0, threads: Int = 1) -> [Float] {
    let distances = SignedDistances(of: mask, smoothing: smoothing, threads: threads)
    return Bitmap<Float>(width: mask.width, height: mask.height) { pixels in
      for y in 0..<mask.height { distances.read(row: y, into: pixels + y * mask.width) }
    }.pixels
  }
}
