import ReliefGraphics
import ReliefSystem

package enum SceneFill: Equatable, Sendable {
  case color(SceneColor)
  /// SwiftUI's `color.gradient`.
  case gradient(SceneColor)
  /// Evenly spaced colours between two unit points.
  case linear([SceneColor], start: TiltPoint, end: TiltPoint)
  /// An image's own colours.
  case original

  /// Reads the fills that are spelt as one string: a colour, "COLOR.gradient" or "original".
  package init(parsing text: String) throws(ReliefError) {
    let spelling = try SceneColor.normalized(text)
    // SwiftUI takes the opacity on either side of ".gradient".
    let parts = spelling.split(separator: ".", omittingEmptySubsequences: false)
    if spelling == "original" {
      self = .original
    } else if Spelling.nearest(to: spelling, in: ["original"]) != nil {
      throw ReliefError("unknown fill \(text.quotedBriefly)", fix: "Did you mean \"original\"?")
    } else if parts.count > 1, let index = [1, parts.count - 1].first(where: { parts[$0] == "gradient" }) {
      self = .gradient(try SceneColor(parsing: (parts[..<index] + parts[(index + 1)...]).joined(separator: ".")))
    } else {
      self = .color(try SceneColor(parsing: spelling))
    }
  }

  package var followsTilt: Bool {
    guard case .linear(_, let start, let end) = self else { return false }
    return start.followsTilt || end.followsTilt
  }
}

package struct SceneShadow: Equatable, Sendable {
  package enum Kind: String, CaseIterable, Sendable {
    case inner, drop

    package var defaultColor: SceneColor { SceneColor(.black, opacity: self == .inner ? 0.55 : 0.33) }
  }

  package var kind: Kind
  package var color: SceneColor
  package var radius: Double
  package var offset: TiltPoint

  package init(_ kind: Kind, color: SceneColor? = nil, radius: Double, offset: TiltPoint = .zero) {
    self.kind = kind
    self.color = color ?? kind.defaultColor
    self.radius = radius
    self.offset = offset
  }
}

/// Each part that is nil is inherited.
package struct SceneFont: Hashable, Sendable {
  /// A family's name, or the absolute path of a font file.
  package var family: String?
  package var size: Double?
  /// As in CSS: 400 is regular and 700 is bold.
  package var weight: Int?

  /// SwiftUI's names for the weights 100, 200 … 900.
  package static let weightNames: [String] = [
    "ultraLight", "thin", "light", "regular", "medium", "semibold", "bold", "heavy", "black",
  ]

  package init(family: String? = nil, size: Double? = nil, weight: Int? = nil) {
    self.family = family
    self.size = size
    self.weight = weight
  }

  /// A family's name as it is, or the absolute path of what looks like a file's name.
  package static func family(_ typed: String, from folder: String = ".") -> String {
    let isFile = typed.contains("/") || ["ttf", "otf", "ttc", "otc", "woff", "woff2"].contains(Files.suffix(of: typed))
    return isFile ? Files.absolute(typed, from: folder) : typed
  }

  package var file: String? { family?.utf8.first == .ascii("/") ? family : nil }

  package var weightName: String? {
    Self.weightNames.enumerated().first { 100 * ($0.offset + 1) == weight }?.element
  }

  package func inheriting(from outer: SceneFont) -> SceneFont {
    SceneFont(family: family ?? outer.family, size: size ?? outer.size, weight: weight ?? outer.weight)
  }
}

/// What a node hands down to those inside it.
package struct SceneStyle: Equatable, Sendable {
  package var fill: SceneFill = .color(.black)
  package var shadows: [SceneShadow] = []
  package var font: SceneFont = SceneFont()

  package init() {}

  /// The style inside `node`. Its list of shadows replaces the inherited one.
  package func applying(_ node: SceneNode) -> SceneStyle {
    var style = self
    style.fill = node.fill ?? fill
    style.shadows = node.shadows ?? shadows
    style.font = node.font.inheriting(from: font)
    return style
  }
}
