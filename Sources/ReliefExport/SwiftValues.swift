import ReliefGraphics
import ReliefScene

// A scene's values as Swift expressions that give the very same bits.

/// A call with the arguments that are not nil.
func call(_ name: String, _ arguments: String?...) -> String {
  name + "(" + arguments.compactMap { $0 }.joined(separator: ", ") + ")"
}

extension Double {
  var swift: String { self == .infinity ? ".infinity" : literal }
}

extension String {
  var swift: String {
    let escaped = unicodeScalars.map { scalar in
      switch (scalar, scalar.properties.generalCategory) {
      case ("\"", _), ("\\", _), ("\n", _), ("\r", _), ("\t", _): scalar.escaped(asASCII: true)
      // What cannot be seen in source code could hide something, or end the line.
      case (_, .control), (_, .format), (_, .lineSeparator), (_, .paragraphSeparator), (_, .unassigned):
        "\\u{\(String(scalar.value, radix: 16, uppercase: true))}"
      default: String(scalar)
      }
    }
    return "\"" + escaped.joined() + "\""
  }
}

extension TiltNumber {
  var swift: String {
    var sum = base != 0 || !followsTilt ? base.swift : ""
    for (factor, name) in [(roll, "motion.x"), (pitch, "motion.y")] where factor != 0 {
      sum += sum.isEmpty ? (factor < 0 ? "-" : "") : (factor < 0 ? " - " : " + ")
      sum += abs(factor) == 1 ? name : "\(abs(factor).swift) * \(name)"
    }
    return sum
  }

  /// Nil for 0, which is the default of every such argument.
  func argument(_ label: String) -> String? {
    self == 0 ? nil : "\(label): \(swift)"
  }
}

extension TiltPoint {
  private static let names: [[String]] = [
    ["topLeading", "top", "topTrailing"], ["leading", "center", "trailing"],
    ["bottomLeading", "bottom", "bottomTrailing"],
  ]

  /// As a unit point.
  var swift: String {
    let steps: [TiltNumber] = [0, 0.5, 1]
    guard let column = steps.firstIndex(of: x), let row = steps.firstIndex(of: y) else {
      return "UnitPoint(x: \(x.swift), y: \(y.swift))"
    }
    return "." + Self.names[row][column]
  }
}

extension Point {
  var swift: String { TiltPoint(x: TiltNumber(base: x), y: TiltNumber(base: y)).swift }
}

extension SceneColor {
  var swift: String {
    switch base {
    case .named(let name): return ".\(name)" + (opacity == 1 ? "" : ".opacity(\(opacity.swift))")
    case .hex(let bits):
      let levels = Base.levels(of: bits)
      let parts = levels.indices.map { levels[$0] == 0 ? "0" : levels[$0] == 255 ? "1" : "\(levels[$0].swift) / 255" }
      // Each `Color(…).opacity(…)` in an expression would double the time that the compiler takes over it.
      let alpha = opacity == 1 ? parts[3] : (levels.w / 255 * opacity).swift
      return call(
        "Color", "red: \(parts[0])", "green: \(parts[1])", "blue: \(parts[2])", alpha == "1" ? nil : "opacity: " + alpha
      )
    }
  }
}

extension SceneFill {
  var swift: String {
    switch self {
    case .color(let color): color.swift
    case .gradient(let color): color.swift + ".gradient"
    case .linear(let colors, let start, let end):
      call(
        "LinearGradient", "colors: [\(colors.map(\.swift).joined(separator: ", "))]", "startPoint: \(start.swift)",
        "endPoint: \(end.swift)")
    case .original: ".original"
    }
  }
}

extension SceneShadow {
  var swift: String {
    call(
      ".\(kind)", color == kind.defaultColor ? nil : "color: \(color.swift)", "radius: \(radius.swift)",
      offset.x.argument("x"), offset.y.argument("y"))
  }
}

extension SceneFont {
  var swift: String {
    let size = "size: \((size ?? Self.defaultSize).swift)"
    let weight = weightName.map { "." + $0 } ?? weight.map { "Font.Weight(\($0))" }
    guard let family else { return call(".system", size, weight.map { "weight: \($0)" }) }
    return call(".custom", family.swift, size) + (weight.map { ".weight(\($0))" } ?? "")
  }
}

extension ScenePadding {
  /// The arguments of `padding`.
  var swift: String {
    let edges = [("top", top), ("leading", leading), ("bottom", bottom), ("trailing", trailing)]
    let used = edges.filter { $0.1 != 0 }
    if isUniform { return top.swift }
    if used.count == 1 { return ".\(used[0].0), \(used[0].1.swift)" }
    if used.count == 2 && top == bottom && leading == trailing {
      return ".\(top == 0 ? "horizontal" : "vertical"), \(used[0].1.swift)"
    }
    return "EdgeInsets(\(edges.map { "\($0): \($1.swift)" }.joined(separator: ", ")))"
  }
}
