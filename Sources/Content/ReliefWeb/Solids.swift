import ReliefGraphics
import ReliefRaster
import ReliefScene

// What the runtime is told of solids, besides their layers. It bakes them itself, at the size that they are shown at.

/// The tables of what a stack mirrors. What it never looks up is left black, and so takes no room.
struct Reflections: Hashable {
  private let used: ClosedRange<Int>
  /// Without any, only the clear coat in the tables' alpha is wanted.
  private let hasMetal: Bool

  /// Nil if it mirrors nothing.
  init?(of stack: Stack) {
    let finishes = stack.solids.map(\.depth.finish)
    guard let sharpest = finishes.filter(\.reflects).map(\.table).min() else { return nil }
    used = sharpest...(stack.isBaked ? Finish().table : max(sharpest, 4))
    hasMetal = finishes.contains { $0.metallic > 0 }
  }

  /// It is opaque, with the alphas in a second half below, since a browser multiplies colours by their alpha.
  var picture: Picture {
    let tables = Surroundings.studio.tables
    let pixels = tables.pixels.enumerated().map { used.contains($0 / tables.width / tables.width) ? $1 : 0 }
    let halves = pixels.map { hasMetal ? $0 : 0 } + pixels.map { UInt32(whiteAt: $0.alpha) }
    return Picture(width: tables.width, height: 2 * tables.height, pixels: halves.map { $0 | 0xFF00_0000 })
  }
}

extension Depth {
  var json: JSONOutput {
    [
      "height": .number(height), "bevel": .number(bevel), "profile": .string(profile.rawValue),
      "finish": .numbers(finish.metallic, finish.clarity, finish.iridescence, substance == nil ? 0 : grain),
      "table": .number(Double(finish.table)),
    ]
  }
}

extension Stack {
  /// - Parameter scale: Its pixels in a point.
  func field(scale: Double) -> JSONOutput {
    let levels = solids.dropFirst(fillsPage ? 1 : 0).flatMap { [$0.base, $0.face] }
    let glass = solids.map(\.depth.finish).last { $0.clarity > 0 }
    let grain = solids.compactMap(\.depth.substance).first.map { substance -> JSONOutput in
      [
        "length": .number(grainLength / scale), "patterns": .list(substance.patterns.map(\.json)),
        "gains": .list(substance.gains.indices.map { JSONOutput(substance.gains[$0]) }),
      ]
    }
    return [
      "fillsPage": .flag(fillsPage), "margin": .number((box.min.x - fieldArea.min.x) / scale),
      "span": .number(((levels.max() ?? 0) - (levels.min() ?? 0)) / scale),
      "scatter": solids.allSatisfy(\.artwork.isEmpty) ? 0 : 1, "grain": grain,
      "glass": glass.map { ["roughness": .number($0.roughness), "clarity": .number($0.clarity)] },
    ]
  }
}

extension Pattern {
  fileprivate var json: JSONOutput {
    let kind: JSONOutput =
      switch shape {
      case .clouds: [:]
      case .spots(let threshold): ["spots": JSONOutput(threshold)]
      case .veins(let width): ["veins": JSONOutput(width)]
      case .rings(let count, let warp): ["rings": JSONOutput(count), "warp": JSONOutput(warp)]
      }
    return kind + [
      "levels": .numbers(Double(levels.lowerBound), Double(levels.upperBound)), "falloff": JSONOutput(falloff),
      "stretch": .number(Double(stretch)), "tint": JSONOutput(tint), "height": JSONOutput(height),
    ]
  }
}
