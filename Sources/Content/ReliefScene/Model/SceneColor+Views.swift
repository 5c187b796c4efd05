import ReliefSystem
import ReliefUI

extension SceneColor {
  private static let named: [Name: Color] = [
    .black: .black, .white: .white, .gray: .gray, .red: .red, .orange: .orange, .yellow: .yellow, .green: .green,
    .mint: .mint, .teal: .teal, .cyan: .cyan, .blue: .blue, .indigo: .indigo, .purple: .purple, .pink: .pink,
    .brown: .brown, .clear: .clear, .primary: .primary, .secondary: .secondary,
  ]

  /// To the nearest level.
  package init(nearest color: Color) {
    let levels = SIMD4<UInt32>(SIMD4(color.rgba.rgb, color.rgba.alpha) * 255, rounding: .toNearestOrEven)
    self.init(base: levels.w == 0 ? .named(.clear) : .hex((levels &<< [24, 16, 8, 0]).wrappedSum()))
  }

  package var color: Color {
    switch base {
    case .named(let name): return Self.named[name, default: .black].opacity(opacity)
    case .hex(let bits):
      let parts = Base.levels(of: bits) / 255
      return Color(red: parts.x, green: parts.y, blue: parts.z, opacity: parts.w * opacity)
    }
  }

  /// Black or white, whichever shows on this colour.
  package var ink: SceneColor { (color.rgba.over(.white).rgb * [0.3, 0.6, 0.1]).sum() < 0.5 ? .white : .black }

  package var swift: String {
    switch base {
    case .named(let name):
      // In SwiftUI a bare `.primary` is a level of the inherited style, which has no gradient.
      return (name == .primary || name == .secondary ? "Color" : "") + ".\(name)"
        + (opacity == 1 ? "" : ".opacity(\(opacity.swift))")
    case .hex(let bits):
      let levels = Base.levels(of: bits)
      let parts = levels.indices.map { levels[$0] == 0 ? "0" : levels[$0] == 255 ? "1" : "\(levels[$0].swift) / 255" }
      // Each `Color(…).opacity(…)` in an expression would double the time that the compiler takes over it.
      let alpha = opacity == 1 ? parts[3] : (levels.w / 255 * opacity).swift
      let rgb = "red: \(parts[0]), green: \(parts[1]), blue: \(parts[2])"
      return call("Color", rgb, alpha == "1" ? nil : "opacity: " + alpha)
    }
  }

  /// The usual spelling, as a regular expression for the schema.
  static let pattern: String =
    "(\(Name.allCases.map(\.rawValue).joined(separator: "|"))|#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8}))"
    + #"(\.opacity\((0|1|1\.0+|0?\.[0-9]+|[0-9.]+e-[0-9]+)\))?"#
}

extension SceneColor.Base {
  /// The red, green, blue and alpha of a hexadecimal colour, from 0 to 255.
  fileprivate static func levels(of bits: UInt32) -> SIMD4<Double> {
    SIMD4(Double(bits >> 24), Double(bits >> 16 & 255), Double(bits >> 8 & 255), Double(bits & 255))
  }
}

extension Codec<SceneColor> {
  static let color: Codec = Codec<String>.string.checking(["pattern": "^\(SceneColor.pattern)$"])
    .map({ text throws(ReliefError) in try SceneColor(parsing: text) }, back: { $0.description })
}
