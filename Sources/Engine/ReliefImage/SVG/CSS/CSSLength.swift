import ReliefGraphics

extension CSS {
  /// In pixels, or in degrees.
  private static let units: [String: Double] = [
    "": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "q": 96 / 101.6, "rem": 16,
    "deg": 1, "grad": 0.9, "rad": 180 / .pi, "turn": 360,
  ]

  /// A list of lengths in pixels, angles in degrees or plain numbers. Nil if it has anything else.
  /// - Parameters:
  ///   - text: The list.
  ///   - whole: What 100% stands for.
  ///   - em: The font's size.
  static func numbers(_ text: String, whole: Double = 1, em: @autoclosure () -> Double = 16) -> [Double]? {
    numbers(text, wholes: Point(whole, whole), em: em())
  }

  /// Likewise, for a list that goes across and down in turn.
  static func numbers(_ text: String, wholes: Point, em: @autoclosure () -> Double = 16) -> [Double]? {
    var scanner = NumberScanner(text)
    var numbers: [Double] = []
    while let number = scanner.number() {
      let unit = scanner.unit()
      let ems = ["em": 1, "ex": 0.5, "ch": 0.5][unit].map { $0 * em() }
      guard let size = unit == "%" ? wholes[numbers.count % 2] / 100 : ems ?? units[unit] else { return nil }
      numbers.append(number * size)
    }
    return scanner.isAtEnd() ? numbers : nil
  }

  static func number(_ text: String?, whole: Double = 1, em: @autoclosure () -> Double = 16) -> Double? {
    text.flatMap { numbers($0, whole: whole, em: em()) }?.first
  }

  /// A place in a box, as in "left top" or "50% 10px". What is left out is the middle.
  static func position(_ words: some Collection<String>, in box: Rect) -> Point? {
    var words = Array((Array(words) + ["center", "center"]).prefix(2))
    if ["top", "bottom"].contains(words[0]) || ["left", "right"].contains(words[1]) { words.reverse() }
    let shares = ["left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"]
    let numbers = numbers(words.map { shares[$0] ?? $0 }.joined(separator: " "), wholes: box.size.diagonal)
    return numbers.flatMap { $0.count == 2 ? box.min + Point($0) : nil }
  }
}
