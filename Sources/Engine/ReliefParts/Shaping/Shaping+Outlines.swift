import ReliefGraphics
import ReliefSystem

// Lengths are the shaping's pixels.
extension Shaping {
  /// The artwork's size: the side of a square logo, and for a long one something between its length and its height.
  package var length: Double {
    let sides = box.size.diagonal
    return cbrt(sides.max() * sides.max() * max(sides.min(), sides.max() / 30))
  }

  /// Of the circle around it.
  package var radius: Double {
    parts.borders.lazy.flatMap(\.points).reduce(0) { max($0, ($1 + corner - box.center).length) }
  }

  /// The typical width of some parts' strokes, or nil if there are none.
  package func stroke(where isIncluded: (Parts.Part) -> Bool) -> Double? {
    let some = parts.parts.filter(isIncluded)
    return some.isEmpty ? nil : some.reduce(0) { $0 + $1.area } / some.reduce(1e-9) { $0 + $1.area / max($1.stroke, 1) }
  }

  /// The widest bevel that does not make a mound of each hole in a broad mark. Letters are too slim for that.
  package var widestBevel: Double {
    guard stroke(where: \.isMark) ?? 0 > 0.1 * length else { return .infinity }
    let holes = parts.borders.loops { $0 >= 0 && parts.parts[$0].isMark }.filter { $0.area < -0.001 * length * length }
    return max(holes.map { -0.6 * $0.area / $0.length }.min() ?? .infinity, 0.02 * length)
  }

  /// - Parameters:
  ///   - outline: What it goes by.
  ///   - grow: How far outside that it lies. Of marks, only the fine ones grow.
  ///   - seam: Half of the gap between parts, the radius of the smallest bay in a backing, or that of corners or beads.
  package func figure(_ outline: PieceOutline, grow: Double, seam: Double) -> FigureReference {
    FigureReference(cutout(outline, grow: grow, seam: seam))
  }

  private func cutout(_ outline: PieceOutline, grow: Double, seam: Double) -> Cutout {
    cutout([Double(PieceOutline.allCases.firstIndex(of: outline) ?? 0), grow, seam]) {
      var whole: Path { region { _ in true } }
      var edges: [Cutout.Strip] { strips { $0.count == 1 ? grow : nil } }
      switch outline {
      case .artwork: return Cutout(whole, ridges: edges)
      case .cells: return Cutout(whole, grooves: seams(seam, reach: 1) { _, _ in true }, ridges: edges)
      case .marks: return marks(grow: grow, seam: seam)
      case .backing:
        let loop = whole.polygons().dieLine(margin: max(grow, 0.008 * length), radius: max(seam, 0.02 * length))
        return Cutout(loop.map { Path(polygons: [$0]) } ?? card(grow, grow))
      case .wires:
        let backing = cutout(.backing, grow: grow, seam: 0.3 * length).region
        return Cutout(backing, hole: whole, ridges: seams(seam, reach: 1) { _, _ in true }, within: backing)
      case .card: return Cutout(card(grow, seam))
      case .disc: return Cutout(Path([circle(at: box.center, radius: radius + grow)], fillRule: .nonZero))
      case .beads:
        let ring = radius + grow
        let count = Int(saturating: 2 * .pi * ring / (3.1 * seam)).clamped(to: 0...400) / 4 * 4
        let beads = (0..<count).map { 2 * .pi * Double($0) / Double(count) }
          .map { circle(at: box.center + ring * Point(cos($0), sin($0)), radius: seam) }
        return Cutout(Path(beads, fillRule: .nonZero))
      }
    }
  }

  /// The parts of some levels, with a hairline between the neighbours of the first if it `hasSeams`.
  package func figure(levels: ClosedRange<Int>, hasSeams: Bool = false) -> FigureReference {
    let parts = cutout([Double(-levels.lowerBound), Double(levels.upperBound), hasSeams ? 1 : 0]) {
      let grooves = strips {
        hasSeams && $0.map(\.level) == [levels.lowerBound, levels.lowerBound] ? length / 900 : nil
      }
      return Cutout(region { levels.contains($0.level) }, grooves: grooves)
    }
    return FigureReference(parts)
  }

  /// The plates that marks lie on, or nil if there are none.
  package var ground: FigureReference? {
    guard parts.parts.contains(where: \.isGround) else { return nil }
    return FigureReference(cutout([-0.5]) { Cutout(region(where: \.isGround)) })
  }

  private func marks(grow: Double, seam: Double) -> Cutout {
    // Only the seam tells two marks apart, so it must show. Around slivers of shading it would be a scratch.
    let grooves = seams(seam, reach: 3) { left, right in
      left.isMark && right.isMark && !(left.isShade(of: right) && min(left.stroke, right.stroke) < 0.05 * length)
    }
    let rim = min(0.028 * length, 0.3 * (stroke { !$0.isMark } ?? 0))
    let rims = strips { $0.count == 1 && !$0[0].isMark ? rim : nil }
    // Hairlines grow the most for their width. Bold small print grows little, or its counters would fill.
    let bolder = strips { sides in
      guard sides.count(where: \.isMark) == 1, let stroke = sides.first(where: \.isMark)?.stroke else { return nil }
      return min(grow - stroke / 5, max(0.3 * stroke, (grow - stroke) / 2))
    }
    guard !rims.isEmpty else { return Cutout(region(where: \.isMark), grooves: grooves, ridges: bolder) }
    // A rim is the inner half of its strip, so only outlines without one have room to grow.
    let loops = parts.borders.loops { $0 >= 0 }.map { ($0 + [$0[0]]).map { $0 + corner } }
    let shares = loops.map { loop in
      let corners = Set(loop)
      return rims.filter { corners.contains($0.points[0]) }.reduce(0) { $0 + $1.points.length } / loop.length
    }
    let limit = zip(loops, shares).map { $1 > 0 ? $0 : $0.shifted(by: -max(grow, 0)) }
    // A plate's rim runs all round it, and the marks that reach its edge stop short of that.
    let plates = zip(loops, shares).filter { (0.4..<0.99).contains($1) && $0.area > 0.98 * $0.hull.area }.map(\.0)
    return Cutout(
      region(where: \.isMark), grooves: grooves + plates.map { Cutout.Strip(points: $0, radius: rim + 2 * seam) },
      ridges: rims + bolder + plates.map { Cutout.Strip(points: $0, radius: rim) }, within: Path(polygons: limit))
  }

  private func card(_ margin: Double, _ corner: Double) -> Path {
    let frame = box.expanded(by: max(margin, 0))
    let radii = Array(repeating: Point(repeating: corner.clamped(to: 0...frame.size.diagonal.min() / 2)), count: 4)
    return Path([Contour(roundedRectangle: frame, radii: radii, isContinuous: false)], fillRule: .nonZero)
  }

  private func circle(at center: Point, radius: Double) -> Contour {
    Contour(ellipseIn: Rect(min: center, max: center).expanded(by: max(radius, 0)))
  }
}
