import ReliefScene
import ReliefSystem

extension Int {
  /// Reads a number of bytes, such as "800KB" or "1.5 MB".
  package init(fileSize text: String) throws(ReliefError) {
    let units: [String: Double] = [
      "": 1, "b": 1, "k": 1e3, "kb": 1e3, "m": 1e6, "mb": 1e6, "g": 1e9, "gb": 1e9, "kib": 1_024, "mib": 1_048_576,
    ]
    guard let bytes = quantity(text, units: units), bytes >= 1 else {
      throw ReliefError("\(text.quotedBriefly) is not a file size", fix: "Write it as 800KB or 1.5MB.")
    }
    self.init(saturating: bytes.rounded())
  }

  /// So many bytes in decimal units, rounded up, so that a budget of that size is enough.
  package var asFileSize: String {
    guard self >= 1_000 else { return "\(self) bytes" }
    let kilobytes = (Double(self) / 1_000).rounded(.up)
    return kilobytes < 1_000 ? "\(kilobytes.literal) KB" : "\(((kilobytes / 10).rounded(.up) / 100).literal) MB"
  }
}

extension Double {
  /// Reads a mesh's width, such as "60mm", "6cm" or "2.5in", in millimetres.
  package init(length text: String) throws(ReliefError) {
    guard let millimetres = quantity(text, units: ["mm": 1, "cm": 10, "in": 25.4]) else {
      throw ReliefError("\(text.quotedBriefly) is not a length", fix: "Write it with its unit, as 60mm, 6cm or 2.5in.")
    }
    let limits = SceneExport.millimetreLimits
    guard limits.contains(millimetres) else {
      throw ReliefError(
        "\(text.quotedBriefly) is outside the limits of \(limits.lowerBound.literal)mm to \(limits.upperBound.literal)mm",
        fix: "Choose a length between them, and scale the mesh in the program that opens it.")
    }
    self = millimetres
  }
}

/// The number that a text starts with, times the unit that follows it.
private func quantity(_ text: String, units: [String: Double]) -> Double? {
  let digits = text.prefix { $0.isNumber || $0 == "." }
  let name = text[digits.endIndex...].drop { $0 == " " }.lowercased()
  guard let number = Double(decimal: digits), let unit = units[name] else { return nil }
  return number * unit
}
