import ReliefGraphics
import ReliefSystem

extension [Contour] {
  /// One of CSS's shapes in a box. Nil for any other value.
  init?(basicShape: String, in box: Rect) {
    guard let (name, arguments) = CSS.call(basicShape) else { return nil }
    let parts = CSS.split(arguments, at: ",").filter { $0 != "evenodd" && $0 != "nonzero" }
    let words = CSS.words(arguments)
    let size = box.size.diagonal
    switch name {
    case "path":
      self = [Contour](pathData: CSS.unquoted(parts.last ?? "")).map { $0.mapPoints { $0 + box.min } }
    case "polygon":
      let corners = parts.compactMap { CSS.position(CSS.words($0), in: box) }
      guard corners.count == parts.count else { return nil }
      self = [Contour(through: corners, isClosed: true)]
    case "circle", "ellipse":
      let given = words.prefix { $0 != "at" }
      guard words.count <= given.count + 3, let center = CSS.position(words.dropFirst(given.count + 1), in: box) else {
        return nil
      }
      let near = pointwiseMin(center - box.min, box.max - center)
      let far = pointwiseMax(center - box.min, box.max - center)
      let radii = (0..<2).compactMap { axis -> Double? in
        let word = given.dropFirst(name == "circle" ? 0 : axis).first ?? "closest-side"
        if word == "closest-side" { return name == "circle" ? near.min() : near[axis] }
        if word == "farthest-side" { return name == "circle" ? far.max() : far[axis] }
        return CSS.number(word, whole: name == "circle" ? size.length / 2.0.squareRoot() : size[axis])
      }
      guard radii.count == 2 else { return nil }
      self = [Contour(ellipseIn: Rect(min: center - Point(radii), max: center + Point(radii)))]
    case "inset", "rect", "xywh":
      let given = words.prefix { $0 != "round" }
      let wholes = name == "xywh" ? size : Point(size.y, size.x)
      guard let n = CSS.numbers(Self.fourSides(given).joined(separator: " "), wholes: wholes), n.count == 4 else {
        return nil
      }
      let start = box.min + (name == "xywh" ? Point(n[0], n[1]) : Point(n[3], n[0]))
      let end =
        name == "xywh"
        ? start + Point(n[2], n[3]) : name == "rect" ? box.min + Point(n[1], n[2]) : box.max - Point(n[1], n[2])
      let radii = Self.fourSides(words.dropFirst(given.count + 1)).compactMap {
        CSS.numbers("\($0) \($0)", wholes: size)
      }
      guard radii.count == 4, radii.allSatisfy({ $0.count == 2 }), !words.contains("/") else { return nil }
      let fitted = radii.map {
        Point($0) * Swift.min(((end - start) / 2 / pointwiseMax(Point($0), [1e-9, 1e-9])).min(), 1)
      }
      self = [Contour(roundedRectangle: Rect(min: start, max: end), radii: fitted, isContinuous: false)]
    default: return nil
    }
  }

  /// CSS's shorthand, in which a side that is left out is like the one opposite.
  private static func fourSides(_ given: ArraySlice<String>) -> [String] {
    var sides = given.isEmpty ? ["0"] : [String](given)
    while sides.count < 4 { sides.append(sides[Swift.max(sides.count - 2, 0)]) }
    return sides
  }
}
