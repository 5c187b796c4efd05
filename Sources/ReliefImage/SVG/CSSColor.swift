import Glibc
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
    let linear: SIMD3<Double>
    switch space {
    case "oklab": linear = linearSRGB(oklab: value)
    case "oklch": linear = linearSRGB(oklab: SIMD3(value.x, value.y * cos(angle), value.y * sin(angle)))
    case "srgb": linear = decoded(value)
    case "srgb-linear": linear = value
    case "display-p3":
      let matrix: Matrix = [[1.224940, -0.224940, 0], [-0.042057, 1.042057, 0], [-0.019638, -0.078636, 1.098274]]
      linear = product(matrix, decoded(value))
    default: return nil
    }
    let levels = linear.indices.map { linear[$0].clamped(to: 0...1) }.map {
      (255 * ($0 <= 0.0031308 ? 12.92 * $0 : 1.055 * pow($0, 1 / 2.4) - 0.055)).fixed(0)
    }
    return "rgba(\(levels.joined(separator: ",")),\((numbers.dropFirst(3).first ?? 1).clamped(to: 0...1).fixed(3)))"
  }

  private typealias Matrix = [SIMD3<Double>]

  /// - Parameter whole: What 100% stands for. An angle comes in degrees.
  private static func number(_ word: String, whole: Double) -> Double? {
    let units = [("%", whole / 100), ("deg", 1), ("grad", 0.9), ("rad", 180 / Double.pi), ("turn", 360), ("", 1)]
    guard word != "none", let (name, size) = units.first(where: { word.hasSuffix($0.0) }) else { return 0 }
    return Double(word.dropLast(name.count)).map { $0 * size }
  }

  /// Björn Ottosson's matrices.
  private static func linearSRGB(oklab: SIMD3<Double>) -> SIMD3<Double> {
    let toCones: Matrix = [
      [1, 0.39633778, 0.21580376], [1, -0.10556135, -0.06385417], [1, -0.08948418, -1.29148555],
    ]
    let toSRGB: Matrix = [
      [4.07674166, -3.30771159, 0.23096993], [-1.26843800, 2.60975740, -0.34131940],
      [-0.00419609, -0.70341861, 1.70761470],
    ]
    let roots = product(toCones, oklab)
    return product(toSRGB, roots * roots * roots)
  }

  private static func decoded(_ color: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(color.indices.map { color[$0] <= 0.04045 ? color[$0] / 12.92 : pow((color[$0] + 0.055) / 1.055, 2.4) })
  }

  private static func product(_ matrix: Matrix, _ vector: SIMD3<Double>) -> SIMD3<Double> {
    SIMD3(matrix.map { ($0 * vector).sum() })
  }
}
