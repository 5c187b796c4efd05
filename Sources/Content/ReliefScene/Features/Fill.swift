import ReliefMotion
import ReliefSystem
import ReliefUI

package enum SceneFill: Equatable, Sendable {
  case color(SceneColor)
  /// SwiftUI's `color.gradient`.
  case gradient(SceneColor)
  /// Evenly spaced colours between two unit points.
  case linear([SceneColor], start: TiltPoint, end: TiltPoint)
  /// An image's own colours.
  case original
  /// CSS's `currentColor`. Away from a web page it is black or white, whichever shows.
  case current

  /// Reads the fills that are spelt as one string: a colour, "COLOR.gradient", "original" or "currentColor".
  package init(parsing text: String) throws(ReliefError) {
    let spelling = try SceneColor.normalized(text)
    // SwiftUI takes the opacity on either side of ".gradient".
    let parts = spelling.split(separator: ".", omittingEmptySubsequences: false)
    if spelling == "original" {
      self = .original
    } else if spelling == "currentcolor" {
      self = .current
    } else if let word = Spelling.nearest(to: spelling, in: ["original", "currentColor"]) {
      throw ReliefError("unknown fill \(text.quotedBriefly)", fix: "Did you mean \"\(word)\"?")
    } else if parts.count > 1, let index = [1, parts.count - 1].first(where: { parts[$0] == "gradient" }) {
      self = .gradient(try SceneColor(parsing: (parts[..<index] + parts[(index + 1)...]).joined(separator: ".")))
    } else {
      self = .color(try SceneColor(parsing: spelling))
    }
  }

  package func style(at pose: Pose) -> AnyShapeStyle {
    switch self {
    case .color(let color): AnyShapeStyle(color.color)
    case .gradient(let color): color.color.gradient
    case .linear(let colors, let start, let end):
      AnyShapeStyle(
        LinearGradient(
          colors: colors.map(\.color), startPoint: start.unitPoint(at: pose), endPoint: end.unitPoint(at: pose)))
    case .original: .original
    case .current: AnyShapeStyle(Color.primary)
    }
  }

  fileprivate var swift: String {
    switch self {
    case .color(let color): color.swift
    case .gradient(let color): color.swift + ".gradient"
    case .linear(let colors, let start, let end):
      call(
        "LinearGradient", "colors: [\(colors.map(\.swift).joined(separator: ", "))]", "startPoint: \(start.swift)",
        "endPoint: \(end.swift)")
    case .original: ".original"
    case .current: "Color.primary"
    }
  }

  /// The one string that spells it, which a linear gradient does not have.
  fileprivate var text: String? {
    switch self {
    case .color(let color): color.description
    case .gradient(let color): "\(color).gradient"
    case .linear: nil
    case .original: "original"
    case .current: "currentColor"
    }
  }
}

private struct Linear: Equatable {
  var colors: [SceneColor] = []
  var start: TiltPoint = TiltPoint(x: 0.5, y: 0)
  var end: TiltPoint = TiltPoint(x: 0.5, y: 1)
}

extension Codec<SceneFill> {
  fileprivate static let fill: Codec = Codec<String>.string
    .checking(["pattern": #"^(original|currentColor|\#(SceneColor.pattern)(\.gradient)?)$"#])
    .map({ text throws(ReliefError) in try SceneFill(parsing: text) }, back: { $0.text ?? "" })
    .or(linear, for: .object) { $0.text == nil }

  private static let colors: Codec<[SceneColor]> = Codec<SceneColor>.color.list(of: "colours in a gradient", limit: 256)
    .checking(["minItems": 1]) { $0.isEmpty ? ReliefError("a gradient needs at least one colour") : nil }

  private static let linear: Codec = Codec<Linear>.object(
    "a gradient", defaults: Linear(),
    [
      Key("colors", \.colors, colors, .required), Key("start", \.start, .tiltPoint, .alwaysWritten),
      Key("end", \.end, .tiltPoint, .alwaysWritten),
    ]
  ).map({ .linear($0.colors, start: $0.start, end: $0.end) }) { fill in
    guard case .linear(let colors, let start, let end) = fill else { return Linear() }
    return Linear(colors: colors, start: start, end: end)
  }
}

extension SceneStyle {
  package var fill: SceneFill { values.fill ?? .color(.black) }
}

extension Feature {
  static let fill: Feature = Feature(
    keys: [Key("fill", \.fill, .fill, about: "Inherited.")],
    inheritance: .whole(\.fill),
    tiltNumbers: { if case .linear(_, let start, let end) = $0.fill { start.parts + end.parts } else { [] } },
    viewModifiers: { node, inner, _ in
      // A foreground style replaces all of the outer one, so any key that is part of it restates the rest.
      guard node.fill != nil || node.sets(Feature.effects) else { return [] }
      let fill = inner.fill
      let extras = Feature.effects.flatMap { $0.styleModifiers?(inner) ?? [] }
      var argument: String {
        extras.isEmpty ? fill.swift : "\n  \(fill.swift)\n" + extras.map { "    \($0.swift())\n" }.joined()
      }
      let modifier = Modifier(".foregroundStyle(\(argument))") { view, pose in
        view.foregroundStyle(extras.reduce(fill.style(at: pose)) { $1.apply($0, pose) })
      }
      return [modifier]
    })
}
