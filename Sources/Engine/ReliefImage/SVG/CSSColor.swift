import Glibc
import ReliefGraphics
import ReliefSystem

/// The colour functions of CSS Color 4 and 5 that librsvg lacks.
enum CSSColor {
  /// All of them, of which `srgb(of:_:)` converts the common ones.
  static let functions: Set<String> = ["oklch", "oklab", "lch", "lab", "color", "color-mix", "light-dark"]

  /// The colour in a form that librsvg knows, clipped to sRGB as browsers do. Nil for any other call.
  static func srgb(of function: String, _ arguments: String) -> String? {
    guard functions.contains(function) else { return nil }
    if function == "light-dark" { return CSS.split(arguments, at: ",").first }
    var words = CSS.split(arguments.lowercased(), at: " ,/\t\r\n")
    let space = function == "color" && !words.isEmpty ? words.removeFirst() : function
    let chromaRange = space.hasPrefix("ok") ? 0.4 : 1
    let numbers = zip(words, [1, chromaRange, chromaRange, 1]).compactMap(number)
    guard (3...4).contains(words.count), numbers.count == words.count else { return nil }

    let value = SIMD3(numbers[0], numbers[1], numbers[2])
    let angle = value.z * .pi / 180
    let rgb: SIMD3<Double>
    switch space {
    case "oklab": rgb = Oklab.rgb(ofLab: value)
    case "oklch": rgb = Oklab.rgb(ofLab: SIMD3(value.x, value.y * cos(angle), value.y * sin(angle)))
    case "srgb": rgb = value
    case "srgb-linear": rgb = SRGB.encode(value)
    case "display-p3": rgb = SRGB.rgb(ofDisplayP3: value)
    default: return nil
    }
    let levels = rgb.indices.map { (255 * rgb[$0].clamped(to: 0...1)).fixed(0) }
    return "rgba(\(levels.joined(separator: ",")),\((numbers.dropFirst(3).first ?? 1).clamped(to: 0...1).fixed(3)))"
  }

  /// - Parameter whole: What 100% stands for. An angle comes in degrees.
  private static func number(_ word: String, whole: Double) -> Double? {
    let units = [("%", whole / 100), ("deg", 1), ("grad", 0.9), ("rad", 180 / Double.pi), ("turn", 360), ("", 1)]
    guard word != "none", let (name, size) = units.first(where: { word.hasSuffix($0.0) }) else { return 0 }
    return Double(word.dropLast(name.count)).map { $0 * size }
  }
}
