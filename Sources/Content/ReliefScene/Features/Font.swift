import ReliefSystem
import ReliefText
import ReliefUI

/// Each part that is nil is inherited.
package struct SceneFont: Hashable, Sendable {
  /// SwiftUI's names for the weights 100, 200 … 900.
  package enum Weight: String, CaseIterable, Sendable {
    case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black

    package var number: Int { 100 * (Self.allCases.prefix { $0 != self }.count + 1) }

    static func named(for number: Int) -> Weight? { allCases.first { $0.number == number } }
  }

  package static let defaultSize: Double = 17

  /// A family's name, or the absolute path of a font file.
  package var family: String?
  package var size: Double?
  /// As in CSS: 400 is regular and 700 is bold.
  package var weight: Int?
  package var italic: Bool?
  /// Points added between letters.
  package var tracking: Double?
  /// Points added between lines.
  package var lineSpacing: Double?

  package init(family: String? = nil, size: Double? = nil, weight: Int? = nil) {
    self.family = family
    self.size = size
    self.weight = weight
  }

  /// A family's name as it is, or the absolute path of what looks like a file's name.
  package static func family(_ typed: String) -> String {
    FontCatalog.isFile(typed) ? Files.absolute(typed, from: ".") : typed
  }

  package var file: String? { family.flatMap { FontCatalog.isFile($0) ? $0 : nil } }

  package func inheriting(from outer: SceneFont) -> SceneFont {
    var font = SceneFont(family: family ?? outer.family, size: size ?? outer.size, weight: weight ?? outer.weight)
    font.italic = italic ?? outer.italic
    font.tracking = tracking ?? outer.tracking
    font.lineSpacing = lineSpacing ?? outer.lineSpacing
    return font
  }

  /// Without the parts that choose a face.
  var lengths: SceneFont {
    var font = SceneFont(size: size ?? Self.defaultSize)
    font.tracking = tracking
    font.lineSpacing = lineSpacing
    return font
  }

  fileprivate var font: Font {
    let size = size ?? Self.defaultSize
    let font = family.map { Font.custom($0, size: size) } ?? .system(size: size)
    return weight.map { font.weight(Font.Weight($0)) } ?? font
  }

  fileprivate var swift: String {
    let size = "size: \((size ?? Self.defaultSize).swift)"
    let weight = weight.map { Weight.named(for: $0).map { ".\($0)" } ?? "Font.Weight(\($0))" }
    guard let family else { return call(".system", size, weight.map { "weight: \($0)" }) }
    return call(".custom", family.swift, size) + (weight.map { ".weight(\($0))" } ?? "")
  }
}

extension Codec<SceneFont> {
  fileprivate static let font: Codec = .object(
    "a font", defaults: SceneFont(),
    [
      Key("family", \.family, .name, about: "A family, or a font file relative to the scene."),
      Key("size", \.size, .positive),
      Key("weight", \.weight, weightNumber.or(weightName, for: .string) { SceneFont.Weight.named(for: $0) != nil }),
      Key("italic", \.italic, .flag),
      Key("tracking", \.tracking, .number, about: "Points added between letters."),
      Key("lineSpacing", \.lineSpacing, .number, about: "Points added between lines."),
    ])

  private static let weightName: Codec<Int> = Codec<SceneFont.Weight>.choice("weight")
    .map({ $0.number }, back: { .named(for: $0) ?? .regular })

  private static let weightNumber: Codec<Int> = Codec<Double>.number
    .checking(["type": "integer", "minimum": 1, "maximum": 1_000]) { weight in
      let isValid = weight == weight.rounded() && (1...1_000).contains(weight)
      return isValid ? nil : ReliefError("a weight must be a name, or a whole number from 1 to 1000")
    }.map({ Int($0) }, back: { Double($0) })
}

extension SceneStyle {
  package var font: SceneFont { values.font }
}

extension Feature {
  static let font: Feature = Feature(
    keys: [Key("font", \.font, .font, about: "Each part is inherited separately.")],
    inheritance: Inheritance(
      isSet: { $0.font != SceneFont() }, copy: { $1.font = $0.font.inheriting(from: $1.font) },
      clear: { $0.font = SceneFont() }),
    scale: { node, scale in
      node.font.size = scale(node.font.size).map { max($0, 1) }
      node.font.tracking = scale(node.font.tracking)
      node.font.lineSpacing = scale(node.font.lineSpacing)
    },
    viewModifiers: { _, inner, outer in
      let font = inner.font
      var modifiers: [Modifier<AnyView>] = []
      // A SwiftUI font replaces all of the outer one, so its inherited parts are restated.
      if font.family != outer.font.family || font.size != outer.font.size || font.weight != outer.font.weight {
        modifiers.append(Modifier(".font(\(font.swift))") { view, _ in view.font(font.font) })
      }
      if let italic = font.italic, italic != outer.font.italic {
        modifiers.append(Modifier(italic ? ".italic()" : ".italic(false)") { view, _ in view.italic(italic) })
      }
      if let tracking = font.tracking, tracking != outer.font.tracking {
        modifiers.append(Modifier(".tracking(\(tracking.swift))") { view, _ in view.tracking(tracking) })
      }
      if let spacing = font.lineSpacing, spacing != outer.font.lineSpacing {
        modifiers.append(Modifier(".lineSpacing(\(spacing.swift))") { view, _ in view.lineSpacing(spacing) })
      }
      return modifiers
    })
}
