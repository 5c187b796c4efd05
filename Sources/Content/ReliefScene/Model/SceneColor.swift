import ReliefSystem

/// A colour as it is spelt: "blue", "#223047" or "black.opacity(0.2)".
package struct SceneColor: Hashable, Sendable, CustomStringConvertible {
  package enum Name: String, CaseIterable, Sendable {
    case black, white, gray, red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown, clear
    case primary, secondary
  }

  package enum Base: Hashable, Sendable {
    case named(Name)
    /// As 0xRRGGBBAA.
    case hex(UInt32)
  }

  package var base: Base
  /// From 0 to 1. It multiplies the base's own alpha.
  package var opacity: Double

  package static let black: SceneColor = SceneColor(.black)
  package static let white: SceneColor = SceneColor(.white)

  package init(_ name: Name, opacity: Double = 1) {
    self.init(base: .named(name), opacity: opacity)
  }

  package init(base: Base, opacity: Double = 1) {
    self.base = base
    self.opacity = opacity
  }

  /// As 0xRRGGBB.
  package init(rgb: UInt32) {
    self.init(base: .hex(rgb << 8 | 255))
  }

  /// Capitals, spaces between the parts and SwiftUI's leading dot make no difference.
  package init(parsing text: String) throws(ReliefError) {
    let spelling = try Self.normalized(text)
    let name = spelling.prefix { $0 != "." }
    let rest = spelling[name.endIndex...]
    self.init(base: try Self.base(String(name)), opacity: rest.isEmpty ? 1 : try Self.opacity(rest))
  }

  package var description: String {
    let name =
      switch base {
      case .named(let name): name.rawValue
      case .hex(let bits): "#" + String(1 << 32 + UInt64(bits), radix: 16).dropFirst().prefix(~bits & 255 == 0 ? 6 : 8)
      }
    return opacity == 1 ? name : "\(name).opacity(\(opacity.literal))"
  }

  static func normalized(_ text: String) throws(ReliefError) -> String {
    guard text.utf8.count <= 200 else { throw ReliefError("\(text.quotedBriefly) is not a colour") }
    let words = text.lowercased().split(whereSeparator: \.isWhitespace)
    var result = ""
    for word in words {
      // A space between two letters or digits stays, and makes the colour wrong.
      if [result.last, word.first].allSatisfy({ $0?.isLetter == true || $0?.isNumber == true }) { result += " " }
      result += word
    }
    return result.hasPrefix(".") ? String(result.dropFirst()) : result
  }

  private static func base(_ name: String) throws(ReliefError) -> Base {
    guard name.hasPrefix("#") else {
      if case .some = hex(name[...]), Spelling.nearest(to: name, in: Name.allCases.map(\.rawValue)) == nil {
        throw ReliefError("unknown colour \(name.quotedBriefly)", fix: "Did you mean \"#\(name)\"?")
      }
      if name == "transparent" || name == "none" {
        throw ReliefError("unknown colour \"\(name)\"", fix: "Did you mean \"clear\"?")
      }
      return .named(try Spelling.choose(name, "colour", from: Name.allCases))
    }
    guard let bits = hex(name.dropFirst()) else {
      throw ReliefError("\(name.quotedBriefly) is not a colour", fix: "Write #rgb, #rrggbb or #rrggbbaa.")
    }
    return .hex(bits)
  }

  private static func hex(_ digits: Substring) -> UInt32? {
    guard digits.allSatisfy(\.isHexDigit) else { return nil }
    return switch digits.count {
    case 3: UInt32(digits.map { "\($0)\($0)" }.joined() + "ff", radix: 16)
    case 6: UInt32(digits + "ff", radix: 16)
    case 8: UInt32(digits, radix: 16)
    default: nil
    }
  }

  private static func opacity(_ suffix: Substring) throws(ReliefError) -> Double {
    let opening = ".opacity("
    guard suffix.hasPrefix(opening), suffix.hasSuffix(")"),
      let value = Double(decimal: suffix.dropFirst(opening.count).dropLast())
    else {
      throw ReliefError(
        "\(String(suffix).quotedBriefly) cannot follow a colour here",
        fix: "A colour may end in \".opacity(0.5)\", and a fill in \".gradient\" too.")
    }
    guard (0...1).contains(value) else { throw ReliefError("a colour's opacity must be from 0 to 1") }
    return value
  }
}
