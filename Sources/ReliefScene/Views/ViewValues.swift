import ReliefMotion
import ReliefUI

// A scene's values as those of the view library.

extension SceneColor {
  package var color: Color { base.color.opacity(opacity) }
}

extension SceneColor.Base {
  /// The red, green, blue and alpha of a hexadecimal colour, from 0 to 255.
  package static func levels(of bits: UInt32) -> SIMD4<Double> {
    SIMD4(Double(bits >> 24), Double(bits >> 16 & 255), Double(bits >> 8 & 255), Double(bits & 255))
  }

  fileprivate var color: Color {
    switch self {
    case .named(let name): return name.color
    case .hex(let bits):
      let parts = Self.levels(of: bits) / 255
      return Color(red: parts.x, green: parts.y, blue: parts.z, opacity: parts.w)
    }
  }
}

extension SceneColor.Name {
  fileprivate var color: Color {
    switch self {
    case .black: .black
    case .white: .white
    case .gray: .gray
    case .red: .red
    case .orange: .orange
    case .yellow: .yellow
    case .green: .green
    case .mint: .mint
    case .teal: .teal
    case .cyan: .cyan
    case .blue: .blue
    case .indigo: .indigo
    case .purple: .purple
    case .pink: .pink
    case .brown: .brown
    case .clear: .clear
    case .primary: .primary
    case .secondary: .secondary
    }
  }
}

extension SceneFill {
  package func style(at pose: Pose) -> AnyShapeStyle {
    switch self {
    case .color(let color): AnyShapeStyle(color.color)
    case .gradient(let color): color.color.gradient
    case .linear(let colors, let start, let end):
      AnyShapeStyle(
        LinearGradient(colors: colors.map(\.color), startPoint: start.unit(at: pose), endPoint: end.unit(at: pose)))
    case .original: .original
    }
  }
}

extension TiltPoint {
  fileprivate func unit(at pose: Pose) -> UnitPoint {
    UnitPoint(x: x.value(at: pose), y: y.value(at: pose))
  }
}

extension SceneShadow {
  func style(at pose: Pose) -> ShadowStyle {
    let make = kind == .inner ? ShadowStyle.inner : ShadowStyle.drop
    return make(color.color, radius, offset.x.value(at: pose), offset.y.value(at: pose))
  }
}

extension SceneFont {
  package static let defaultSize: Double = 17

  var font: Font {
    let size = size ?? Self.defaultSize
    let font = family.map { Font.custom($0, size: size) } ?? .system(size: size)
    return weight.map { font.weight(Font.Weight($0)) } ?? font
  }
}

extension SceneAlignment {
  var horizontal: HorizontalAlignment {
    switch self {
    case .leading, .topLeading, .bottomLeading: .leading
    case .center, .top, .bottom: .center
    case .trailing, .topTrailing, .bottomTrailing: .trailing
    }
  }

  var vertical: VerticalAlignment {
    switch self {
    case .top, .topLeading, .topTrailing: .top
    case .center, .leading, .trailing: .center
    case .bottom, .bottomLeading, .bottomTrailing: .bottom
    }
  }
}
