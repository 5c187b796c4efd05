import ReliefGraphics
import ReliefSystem

/// Where elements lie, as far as the rewriting needs to know.
extension SVGElement {
  var isShape: Bool { ["path", "rect", "circle", "ellipse", "line", "polyline", "polygon"].contains(name) }

  var viewBox: Rect? {
    guard let box = self["viewBox"].flatMap({ CSS.numbers($0) }), box.count == 4, box[2] > 0, box[3] > 0 else {
      return nil
    }
    return Rect(origin: Point(box[0], box[1]), size: Size(width: box[2], height: box[3]))
  }

  /// A root's width and height, unless it leaves them to the window.
  var declaredSize: Size? {
    let sides = ["width", "height"].map { CSS.number(self[$0], whole: 0) ?? 0 }
    let shape = viewBox?.size.diagonal ?? Point(sides)
    let size = Point(sides).replacing(with: shape * (Point(sides) / shape).max(), where: Point(sides) .<= 0)
    return all(size .> 0) ? Size(size) : nil
  }

  /// What percentages in it are shares of.
  var viewport: Size {
    guard let parent else { return viewBox?.size ?? declaredSize ?? Size(width: 512, height: 512) }
    return name == "svg" || name == "symbol" ? viewBox?.size ?? frame.size : parent.viewport
  }

  /// The box that `x`, `y`, `width` and `height` give.
  var frame: Rect {
    let whole = name == "svg" || name == "symbol" ? parent?.viewport.diagonal ?? .zero : .zero
    return Rect(origin: point("x", "y"), size: Size(point("width", "height", unless: whole)))
  }

  /// The outline of a shape, and nothing for any other element.
  var contours: [Contour] {
    switch name {
    case "path": return [Contour](pathData: self["d"] ?? "")
    case "polyline", "polygon":
      return [Contour](pathData: "M" + (self["points"] ?? "") + (name == "polygon" ? "Z" : ""))
    case "line": return [Contour(through: [point("x1", "y1"), point("x2", "y2")], isClosed: false)]
    case "circle", "ellipse":
      let radii = name == "circle" ? Point(repeating: length("r") ?? 0) : radii
      return [Contour(ellipseIn: Rect(min: point("cx", "cy") - radii, max: point("cx", "cy") + radii))]
    case "rect":
      let corner = pointwiseMin(radii, frame.size.diagonal / 2)
      return [Contour(roundedRectangle: frame, radii: Array(repeating: corner, count: 4), isContinuous: false)]
    default: return []
    }
  }

  /// What holds its outlines, before its own transform. Nil if it draws nothing.
  var bounds: Rect? {
    if let knownBounds { return knownBounds }
    // This is the answer for a link that leads back here.
    knownBounds = .some(nil)
    var points =
      name == "image" ? frame.corners : Path(contours, fillRule: .nonZero).polylines(scale: .one).flatMap { $0 }
    let parts = name == "use" ? [target()].compactMap { $0 } : children.filter(\.isDrawnInPlace)
    for part in parts {
      let placement = Matrix(translation: name == "use" ? point("x", "y") : .zero) * part.placement
      points += part.bounds?.corners.map(placement.project) ?? []
    }
    let box = points.isEmpty ? nil : Rect(around: points)
    knownBounds = box
    return box
  }

  /// What holds its outlines, in its parent's coordinates.
  var placedBounds: Rect? { bounds.map { Rect(around: $0.corners.map(placement.project)) } }

  /// The box that CSS means by "fill-box", "stroke-box" and the like.
  func box(named name: String) -> Rect {
    if name == "view-box" { return Rect(size: parent?.viewport ?? viewport) }
    let isStroked =
      ["stroke-box", "border-box", "margin-box"].contains(name) && inherited("stroke") ?? "none" != "none"
    return (bounds ?? .zero).expanded(by: isStroked ? strokeWidth / 2 : 0)
  }

  var strokeWidth: Double { lengths(inherited("stroke-width"))?.first ?? 1 }

  /// From the coordinates of what it holds to its parent's, which for a root are the page's CSS pixels.
  var placement: Matrix {
    guard name == "svg" || name == "symbol" else { return transform ?? .identity }
    let frame = parent == nil ? Rect(size: declaredSize ?? viewport) : frame
    guard let viewBox else { return (transform ?? .identity) * Matrix(translation: frame.min) }
    let fit = CSS.words(self["preserveAspectRatio"] ?? "xMidYMid")
    var scale = frame.size.diagonal / viewBox.size.diagonal
    if fit.first != "none" { scale = Point(repeating: fit.last == "slice" ? scale.max() : scale.min()) }
    let ends: [Substring: Double] = ["Min": 0, "Max": 1]
    let shares = [1, 5].map { ends[fit.first?.dropFirst($0).prefix(3) ?? ""] ?? 0.5 }
    let slack = (frame.size.diagonal - viewBox.size.diagonal * scale) * Point(shares)
    return (transform ?? .identity) * Matrix(scale: scale, translation: frame.min + slack - viewBox.min * scale)
  }

  /// Of lengths that run neither across nor down.
  func lengths(_ value: String?) -> [Double]? {
    value.flatMap { CSS.numbers($0, whole: viewport.diagonal.length / 2.0.squareRoot(), em: fontSize) }
  }

  func length(_ attribute: String) -> Double? { lengths(self[attribute])?.first }

  func point(_ across: String, _ down: String, unless given: Point = .zero) -> Point {
    let whole = (parent ?? self).viewport
    return Point(
      CSS.number(self[across], whole: whole.width, em: fontSize) ?? given.x,
      CSS.number(self[down], whole: whole.height, em: fontSize) ?? given.y)
  }

  /// Where only one is given, it stands for both.
  private var radii: Point { point(self["rx"] == nil ? "ry" : "rx", self["ry"] == nil ? "rx" : "ry") }

  var isDrawnInPlace: Bool {
    (isShape || ["g", "a", "svg", "switch", "use", "image"].contains(name)) && self["display"] != "none"
  }
}

extension Size {
  /// Of the same shape, with so long a longer side.
  func fitted(toSide side: Double) -> Size { Size(diagonal * side / diagonal.max()) }
}

extension Rect {
  /// As the attributes of an element.
  var attributes: [String: String] {
    ["x": min.x, "y": min.y, "width": size.width, "height": size.height].mapValues(\.description)
  }
}
