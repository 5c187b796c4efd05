import ReliefSystem

extension [Contour] {
  /// Reads SVG's path data up to the first error, as browsers do.
  package init(pathData: some StringProtocol) {
    self = []
    var scanner = NumberScanner(pathData)
    var command: Character = "Z"
    var mirrored: (command: String, control: Point)?
    while !scanner.isAtEnd() {
      let written = scanner.character(among: "MmLlHhVvCcSsQqTtAaZz")
      command = written ?? ["M": "L", "m": "l"][command] ?? command
      let name = command.uppercased()
      let current = last.map { $0.isClosed ? $0.start : $0.end } ?? .zero
      let origin = command.isLowercase ? current : .zero
      guard name == "M" || !isEmpty, name != "Z" || written != nil else { return }
      if name == "M" {
        guard let start = scanner.point(from: origin) else { return }
        append(Contour(at: start))
        mirrored = nil
        continue
      }
      if self[count - 1].isClosed { append(Contour(at: current)) }
      guard self[count - 1].add(name, from: &scanner, origin: origin, mirrored: &mirrored) else { return }
    }
  }

  package var pathData: String {
    func text(_ points: Point...) -> String { points.map { "\($0.x) \($0.y)" }.joined(separator: " ") }
    return map { contour in
      let segments = contour.segments.map { segment in
        switch segment {
        case .move(let point), .line(let point): "L" + text(point)
        case .curve(let point, let control1, let control2): "C" + text(control1, control2, point)
        }
      }
      return "M" + text(contour.start) + segments.joined() + (contour.isClosed ? "Z" : "")
    }.joined()
  }

  package var length: Double { reduce(0) { $0 + Polyline($1).length } }

  /// The point at each distance along the contours, one after another. Beyond an end, it is that end.
  package func points(at distances: [Double]) -> [Point] {
    let lines = map(Polyline.init).filter { $0.length > 0 }
    return distances.map { distance in
      var (rest, index) = (distance, 0)
      while index < lines.count - 1 && rest > lines[index].length {
        rest -= lines[index].length
        index += 1
      }
      return lines.isEmpty ? .zero : lines[index].slice(from: rest, to: rest).points.first ?? .zero
    }
  }
}

extension Contour {
  /// - Parameter mirrored: The command that would carry the last curve on smoothly, and the control that it implies.
  /// - Returns: Whether the command had all of its numbers.
  fileprivate mutating func add(
    _ command: String, from scanner: inout NumberScanner, origin: Point,
    mirrored: inout (command: String, control: Point)?
  ) -> Bool {
    let implied = mirrored.flatMap { $0.command == command ? $0.control : nil } ?? end
    mirrored = nil
    switch command {
    case "L":
      guard let point = scanner.point(from: origin) else { return false }
      addLine(to: point)
    case "H", "V":
      guard let value = scanner.number() else { return false }
      addLine(to: command == "H" ? Point(origin.x + value, end.y) : Point(end.x, origin.y + value))
    case "C", "S":
      guard let first = command == "S" ? implied : scanner.point(from: origin),
        let second = scanner.point(from: origin), let point = scanner.point(from: origin)
      else { return false }
      addCurve(to: point, control1: first, control2: second)
      mirrored = ("S", 2 * point - second)
    case "Q", "T":
      guard let control = command == "T" ? implied : scanner.point(from: origin),
        let point = scanner.point(from: origin)
      else { return false }
      addCurve(
        to: point, control1: end.mixed(with: control, by: 2 / 3), control2: point.mixed(with: control, by: 2 / 3))
      mirrored = ("T", 2 * point - control)
    case "A":
      guard let radii = scanner.point(from: .zero), let degrees = scanner.number(),
        let large = scanner.character(among: "01"), let clockwise = scanner.character(among: "01"),
        let point = scanner.point(from: origin)
      else { return false }
      addArc(to: point, radii: radii, tilt: degrees * .pi / 180, isLarge: large == "1", isClockwise: clockwise == "1")
    default: isClosed = true
    }
    return true
  }

  /// Finds the arc where the ellipse is a circle of radius 1, about a chord whose middle is the origin.
  private mutating func addArc(to point: Point, radii: Point, tilt: Double, isLarge: Bool, isClockwise: Bool) {
    func turned(_ point: Point, by angle: Double) -> Point { point * cos(angle) + point.perpendicular * sin(angle) }
    let given = pointwiseMax(radii, -radii)
    let reach = turned((point - end) / 2, by: -tilt) / given
    guard reach.length.isFinite, reach.length > 0 else { return addLine(to: point) }
    // An ellipse that is too small to reach grows until it does.
    let growth = max(reach.length, 1)
    let half = reach / growth
    let side: Double = isLarge == isClockwise ? -1 : 1
    let center = half.direction.perpendicular * side * max(1 - half.length * half.length, 0).squareRoot()
    let short = 2 * asin(min(half.length, 1))
    var arc = Contour(at: -half)
    arc.addArc(
      center: center, radii: .one, from: atan2(-half.y - center.y, -half.x - center.x),
      by: (isLarge ? 2 * .pi - short : short) * (isClockwise ? 1 : -1))
    let middle = (point + end) / 2
    for case .curve(let to, let a, let b) in arc.mapPoints({ middle + turned($0 * given * growth, by: tilt) }).segments
    {
      addCurve(to: to, control1: a, control2: b)
    }
  }
}
