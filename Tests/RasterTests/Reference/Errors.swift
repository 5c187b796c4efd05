import Foundation
import ReliefGraphics

/// How far a picture is from the reference, in levels of 255, by the measures in docs/pixel-rules.md.
struct Errors {
  /// Away from outlines.
  var worst = 0.0
  var rms = 0.0
  /// Within two pixels of one, after smoothing, which forgives another antialiasing filter but not a shifted edge.
  var outlineRMS = 0.0

  var areWithinTolerance: Bool { worst <= 3 && rms <= 0.8 && outlineRMS <= 5.5 }

  init(of picture: Picture, against scene: RandomScene) {
    let (width, height, reference) = (picture.width, picture.height, Reference(scene.content))
    // One pixel more all round, since an outline just outside the picture is still near it.
    var differences = Bitmap(size: picture.size, filledWith: SIMD4<Double>.zero)
    var outlines = Bitmap(size: PixelSize(width: width + 4, height: height + 4), filledWith: 0)
    func color(_ x: Double, _ y: Double, _ outline: inout Int) -> SIMD4<Double> {
      over(
        reference.color(at: SIMD2(x, y) / scene.scale - scene.size / 2, outlines: &outline),
        premultiplied(scene.background))
    }
    for y in -2..<height + 2 {
      for x in -2..<width + 2 { _ = color(Double(x) + 0.5, Double(y) + 0.5, &outlines[x + 2, y + 2]) }
    }
    var isNearOutline = Bitmap(size: picture.size, filledWith: false)
    for y in 0..<height {
      for x in 0..<width {
        var (sum, near) = (
          SIMD4<Double>.zero, (0..<25).contains { outlines[x + $0 % 5, y + $0 / 5] != outlines[x + 2, y + 2] }
        )
        // A Fibonacci lattice in the pixel.
        for tap in 0..<21 {
          var outline = 0
          sum += color(Double(x) + (Double(tap) + 0.5) / 21, Double(y) + (Double(tap * 13 % 21) + 0.5) / 21, &outline)
          near = near || outline != outlines[x + 2, y + 2]
        }
        (differences[x, y], isNearOutline[x, y]) = (levels(picture[x, y]) - 255 * sum / 21, near)
      }
    }

    var (away, along): ([Double], [Double]) = ([], [])
    for y in 0..<height {
      for x in 0..<width {
        if isNearOutline[x, y] {
          along.append(largest(differences.smoothed(x, y)))
        } else {
          away.append(largest(differences[x, y]))
        }
      }
    }
    func rootMeanSquare(_ values: [Double]) -> Double {
      sqrt(values.reduce(0) { $0 + $1 * $1 } / Double(max(values.count, 1)))
    }
    (worst, rms, outlineRMS) = (away.max() ?? 0, rootMeanSquare(away), rootMeanSquare(along))
  }
}

/// Premultiplied, from 0 to 255.
func levels(_ pixel: UInt32) -> SIMD4<Double> {
  255 * premultiplied(SIMD4<Double>((SIMD4(repeating: pixel) &>> SIMD4(16, 8, 0, 24)) & 255) / 255)
}

func largest(_ difference: SIMD4<Double>) -> Double { max(difference.max(), -difference.min()) }

extension Picture {
  func distance(to other: Picture) -> Double {
    zip(pixels, other.pixels).reduce(0) { $1.0 == $1.1 ? $0 : Swift.max($0, largest(levels($1.0) - levels($1.1))) }
  }
}

extension Bitmap<SIMD4<Double>> {
  /// Under a Gaussian of one pixel.
  func smoothed(_ x: Int, _ y: Int) -> SIMD4<Double> {
    var sum = SIMD4<Double>.zero
    for dy in -3...3 {
      for dx in -3...3 {
        sum +=
          self[min(max(x + dx, 0), width - 1), min(max(y + dy, 0), height - 1)] * exp(-Double(dx * dx + dy * dy) / 2)
      }
    }
    return sum / (2 * .pi)
  }
}
