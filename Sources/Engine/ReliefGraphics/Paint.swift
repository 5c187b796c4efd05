import ReliefSystem

/// What a shape is filled with.
package enum Paint: Hashable, Sendable {
  case color(RGBA)
  case gradient(Ramp, GradientGeometry)
  /// The figure's own colours, or black if it has none.
  case original

  /// Whether it adds no translucency to the shape's own.
  var isOpaque: Bool {
    switch self {
    case .color(let color), .gradient(.sheen(_, let color), _): color.alpha == 1
    case .gradient(.stops(let stops), _): !stops.isEmpty && stops.allSatisfy { $0.color.alpha == 1 }
    case .original: true
    }
  }

  /// A figure's own colours stay as they are.
  package func faded(by opacity: Double) -> Paint {
    switch self {
    case .color(let color): .color(color.faded(by: opacity))
    case .gradient(.stops(let stops), let geometry):
      .gradient(.stops(stops.map { Ramp.Stop($0.color.faded(by: opacity), at: $0.location) }), geometry)
    case .gradient(.sheen(let top, let base), let geometry):
      .gradient(.sheen(top: top, base: base.faded(by: opacity)), geometry)
    case .original: .original
    }
  }
}

/// The colours of a gradient, from 0 at its start to 1 at its end.
package enum Ramp: Hashable, Sendable {
  package struct Stop: Hashable, Sendable {
    package let color: RGBA
    package let location: Double

    package init(_ color: RGBA, at location: Double) {
      self.color = color
      self.location = location.clamped(to: -1e9...1e9)
    }
  }

  /// Colours in the order of their locations, mixed in Oklab.
  case stops([Stop])
  /// SwiftUI's `Color.gradient`, mixed in sRGB. The top may lie outside the gamut, and is clipped only after mixing.
  case sheen(top: SIMD3<Double>, base: RGBA)

  /// `count` evenly spaced colours, premultiplied. There must be at least two.
  package func samples(_ count: Int) -> [SIMD4<Double>] {
    let positions = (0..<count).lazy.map { Double($0) / Double(count - 1) }
    switch self {
    case .sheen(let top, let base):
      return positions.map { RGBA(top.mixed(with: base.rgb, by: $0), alpha: base.alpha).premultiplied }
    case .stops(let stops):
      guard stops.count > 1 else { return Array(repeating: stops.first?.color.premultiplied ?? .zero, count: count) }
      let colors = stops.map(\.color).map { SIMD4(Oklab.cones(of: $0.rgb) * $0.alpha, $0.alpha) }
      return positions.map { position in
        let next = stops.firstIndexBySearch { $0.location > position }.clamped(to: 1...stops.count - 1)
        let (from, to) = (stops[next - 1].location, stops[next].location)
        let share = position >= to ? 1 : ((position - from) / (to - from)).clamped(to: 0...1)
        let mix = colors[next - 1].mixed(with: colors[next], by: share)
        return RGBA(Oklab.rgb(of: SIMD3(mix.x, mix.y, mix.z) / max(mix.w, 1e-9)), alpha: mix.w).premultiplied
      }
    }
  }
}
