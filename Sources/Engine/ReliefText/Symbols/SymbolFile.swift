import ReliefGraphics

extension PathFigure {
  /// Reads the little of SVG that the files in Assets/symbols use: a view box at the origin, and one path.
  convenience init?(symbol svg: String) {
    let parts = svg.split(separator: "\"", omittingEmptySubsequences: false)
    func attribute(_ name: String) -> Substring? {
      zip(parts, parts.dropFirst()).first { $0.0.split(whereSeparator: \.isWhitespace).last == "\(name)=" }?.1
    }
    guard let box = attribute("viewBox").flatMap(points), box.count == 2, box[0] == .zero, all(box[1] .> 0),
      let path = attribute("d").flatMap(Path.init(data:))
    else { return nil }
    self.init(path, size: Size(box[1]))
  }
}

extension Path {
  /// Reads SVG path data made of the commands M, L, C and Z.
  fileprivate init?(data: Substring) {
    self.init()
    var rest = data.drop(while: \.isWhitespace)
    while let command = rest.popFirst() {
      let arguments = rest.prefix { !$0.isLetter }
      rest = rest[arguments.endIndex...]
      guard let points = points(in: arguments), command == "M" || !elements.isEmpty else { return nil }
      switch (command, points.count) {
      case ("M", 1): elements.append(.move(to: points[0]))
      case ("L", 1): elements.append(.line(to: points[0]))
      case ("C", 3): elements.append(.curve(to: points[2], control1: points[0], control2: points[1]))
      case ("Z", 0): break
      default: return nil
      }
    }
  }
}

private func points(in text: Substring) -> [Point]? {
  let numbers = text.split { $0.isWhitespace || $0 == "," }.map { Double($0) ?? .nan }
  guard numbers.count.isMultiple(of: 2), numbers.allSatisfy({ abs($0) <= 1e6 }) else { return nil }
  return stride(from: 0, to: numbers.count, by: 2).map { Point(numbers[$0], numbers[$0 + 1]) }
}
