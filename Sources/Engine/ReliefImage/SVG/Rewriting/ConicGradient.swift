import ReliefGraphics
import ReliefSystem

/// CSS's `conic-gradient()`, which SVG has no element for.
struct ConicGradient {
  private let center: Point
  /// Far enough to cover the box.
  private let radius: Double
  /// Angles are in degrees, clockwise from the top.
  private let start: Double
  private var stops: [(angle: Double, color: CSSColor)] = []

  init?(_ arguments: String, in box: Rect) {
    var parts = CSS.split(arguments, at: ",").map(CSS.words)
    let setup = ["from", "at"].contains(parts.first?.first) ? parts.removeFirst() : []
    guard !setup.contains("in"), let center = CSS.position(setup.drop { $0 != "at" }.dropFirst(), in: box) else {
      return nil
    }
    self.center = center
    radius = 1.5 * (box.corners.map { ($0 - center).length }.max() ?? 0)
    start = setup.first == "from" ? CSS.number(setup.dropFirst().first) ?? 0 : 0

    var angles: [Double?] = []
    var colors: [CSSColor] = []
    for words in parts {
      let given = words.dropFirst().compactMap { CSS.number($0, whole: 360) }
      guard let color = words.first.flatMap({ CSSColor($0) }), given.count == words.count - 1 else { return nil }
      angles += given.isEmpty ? [nil] : given
      colors += Array(repeating: color, count: max(given.count, 1))
    }
    guard (1...256).contains(colors.count) else { return nil }
    angles[angles.count - 1] = angles[angles.count - 1] ?? 360
    for (index, color) in colors.enumerated() {
      // Stops that have no angle are spread evenly, and none comes before the one before it.
      let next = angles[index...].firstIndex { $0 != nil } ?? index
      let last = stops.last?.angle ?? angles[0] ?? 0
      let share = index == 0 ? 0 : 1 / Double(next - index + 1)
      stops.append((last + max((angles[next] ?? 0) - last, 0) * share, color))
    }
  }

  /// A fan of flat colours, each a level or so from the next.
  var wedges: [SVGElement] {
    let ends =
      [(min(stops[0].angle, 0), stops[0].color)] + stops + stops.suffix(1).map { (max($0.angle, 360), $0.color) }
    let fan = zip(ends, ends.dropFirst()).flatMap { from, to in wedges(from: from, to: to) }
    // Antialiased wedges would leave seams. Over plain ones, they only smooth the edges between distinct colours.
    let plain = SVGElement("g", ["shape-rendering": "crispEdges"], children: fan)
    return [plain] + (stops.allSatisfy { $0.color.alpha == 1 } ? fan.map { $0.copy() } : [])
  }

  private func wedges(from: (angle: Double, color: CSSColor), to: (angle: Double, color: CSSColor)) -> [SVGElement] {
    let (first, last) = (max(from.angle, 0), min(to.angle, 360))
    guard first < last else { return [] }
    let change = from.color.clipped.premultiplied - to.color.clipped.premultiplied
    let levels = 255 * pointwiseMax(change, -change).max()
    let count = max(min(levels, 4 * (last - first)), (last - first) / 45).rounded(.up)
    func corner(_ step: Double) -> Point {
      center + Matrix(degrees: start + first + (last - first) * step / count).project([0, -radius])
    }
    return stride(from: 0, to: count, by: 1).map { step in
      let share = (first + (last - first) * (step + 0.5) / count - from.angle) / (to.angle - from.angle)
      let outline = Contour(through: [center, corner(step), corner(step + 1)], isClosed: true)
      return SVGElement(
        "path", ["d": [outline].pathData, "fill": from.color.mixed(with: to.color, by: share, in: .srgb)?.text])
    }
  }
}
