import ReliefGraphics
import ReliefSystem

/// A colour of CSS Color 4 and 5.
struct CSSColor {
  static let functions: Set<String> = [
    "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color", "color-mix", "light-dark",
  ]

  /// sRGB, which may lie outside the gamut.
  var rgb: SIMD3<Double>
  var alpha: Double

  /// In a form that librsvg knows. It clips that to sRGB, as browsers do.
  var text: String { "rgba(\(rgb.indices.map { (255 * rgb[$0]).fixed(2) }.joined(separator: ",")),\(alpha.fixed(4)))" }
  var clipped: RGBA { RGBA(rgb, alpha: alpha) }

  /// - Parameter current: What `currentColor` stands for.
  init?(_ text: String, current: () -> String = { "black" }) {
    let text = text.lowercased() == "currentcolor" ? current() : text
    if let (function, arguments) = CSS.call(text) {
      self.init(function: function, arguments, current: { "black" })
    } else if text.hasPrefix("#") {
      var digits = text.dropFirst().compactMap(\.hexDigitValue)
      guard digits.count == text.count - 1, [3, 4, 6, 8].contains(digits.count) else { return nil }
      digits = (digits.count < 6 ? digits.flatMap { [$0, $0] } : digits) + [15, 15]
      let levels = (0..<4).map { Double(16 * digits[2 * $0] + digits[2 * $0 + 1]) / 255 }
      self.init(rgb: SIMD3(levels.prefix(3)), alpha: levels[3])
    } else {
      guard text != "none", let pixel = SVGDrawing.color(named: text) else { return nil }
      let levels = SIMD4<Double>(pixel.channels) / 255
      self.init(rgb: SIMD3(levels.z, levels.y, levels.x), alpha: levels.w)
    }
  }

  init(rgb: SIMD3<Double>, alpha: Double) {
    self.rgb = rgb
    self.alpha = alpha.clamped(to: 0...1)
  }

  /// Nil for any other function, and for one that is relative to another colour.
  init?(function: String, _ arguments: String, current: () -> String) {
    guard Self.functions.contains(function), arguments.utf8.count < 1000 else { return nil }
    let parts = CSS.split(arguments.lowercased(), at: ",")
    switch function {
    case "light-dark": self.init(parts.first ?? "none", current: current)
    case "color-mix": self.init(mixing: parts, current: current)
    default:
      var words = CSS.split(arguments.lowercased(), at: " ,/\t\r\n")
      let name = function == "color" && !words.isEmpty ? words.removeFirst() : function
      guard let space = ColorSpace.named[name], (3...4).contains(words.count) else { return nil }
      let wholes = space.wholes.indices.map { space.wholes[$0] } + [1]
      let numbers = zip(words, wholes).compactMap { $0 == "none" ? 0 : CSS.number($0, whole: $1) }
      guard numbers.count == words.count else { return nil }
      self.init(rgb: space.rgb(SIMD3(numbers.prefix(3))), alpha: numbers.count > 3 ? numbers[3] : 1)
    }
  }

  /// As in ["in oklch longer hue", "red 30%", "blue"].
  private init?(mixing parts: [String], current: () -> String) {
    let method = parts.count == 3 ? CSS.words(parts[0]) : ["in", "oklab"]
    let sides = parts.suffix(2).map(CSS.words)
    let colors = sides.compactMap { $0.first { !$0.hasSuffix("%") }.flatMap { CSSColor($0, current: current) } }
    guard colors.count == 2, method.count > 1, let space = ColorSpace.named[method[1]] else { return nil }
    let given = sides.map { CSS.number($0.first { $0.hasSuffix("%") }) }
    let shares = Point(given[0] ?? 1 - (given[1] ?? 0.5), given[1] ?? 1 - (given[0] ?? 0.5))
    let share = shares.y / shares.sum()
    guard share.isFinite,
      let mixed = colors[0].mixed(with: colors[1], by: share, in: space, hueMethod: method.dropFirst(2).first)
    else { return nil }
    self.init(rgb: mixed.rgb, alpha: mixed.alpha * min(shares.sum(), 1))
  }

  /// Nil if colours cannot be mixed in that space.
  func mixed(with other: CSSColor, by share: Double, in space: ColorSpace, hueMethod: String? = nil) -> CSSColor? {
    guard var from = space.values?(rgb), var to = space.values?(other.rgb) else { return nil }
    let alpha = alpha + (other.alpha - alpha) * share
    var values = from.mixed(with: to, by: alpha > 0 ? other.alpha * share / alpha : share)
    if let hue = space.hueIndex {
      // A grey has no hue of its own.
      if rgb.max() - rgb.min() < 1e-3 { from[hue] = to[hue] }
      if other.rgb.max() - other.rgb.min() < 1e-3 { to[hue] = from[hue] }
      let shorter = remainder(to[hue] - from[hue], 360)
      let goesRound = ["longer": true, "increasing": shorter < 0, "decreasing": shorter > 0][hueMethod ?? ""] == true
      values[hue] = from[hue] + share * (goesRound ? shorter - (shorter > 0 ? 360 : -360) : shorter)
    }
    return CSSColor(rgb: space.rgb(values), alpha: alpha)
  }
}
