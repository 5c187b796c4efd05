internal import CSymbols
import ReliefGraphics
import ReliefSystem

/// Relief's own symbols, which go by the names of their counterparts in SwiftUI.
package enum Symbols {
  package static let names: [String] = files.keys.sorted()

  private static let files: [String: String] = ["arrow.down.message.fill": String(cString: relief_message_symbol)]
  private static let figures: [String: PathFigure] = files.mapValues(figure(of:))

  /// The same object each time. 100 of its units are one font size.
  package static func figure(named name: String) throws(ReliefError) -> PathFigure {
    guard let figure = figures[name] else {
      throw ReliefError("there is no symbol \"\(name.prefix(80))\"", fix: Spelling.advice(for: name, in: names))
    }
    return figure
  }

  /// Each file in Assets/symbols has a view box at the origin, and one path.
  private static func figure(of svg: String) -> PathFigure {
    let parts = svg.split(separator: "\"")
    func attribute(_ name: String) -> Substring { parts.drop { !$0.hasSuffix(" \(name)=") }.dropFirst().first ?? "" }
    let size = attribute("viewBox").split(separator: " ").suffix(2).compactMap { Double($0) }
    return PathFigure(Path([Contour](pathData: attribute("d")), fillRule: .nonZero), size: Size(Point(size)))
  }
}
