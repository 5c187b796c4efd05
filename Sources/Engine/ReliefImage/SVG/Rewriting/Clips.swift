import ReliefGraphics
import ReliefSystem

extension SVGElement {
  /// Gives a clip such as `circle(40%)` a `<clipPath>`, which is all that librsvg knows.
  func defineClipShape() {
    guard let value = self["clip-path"], value != "none", CSS.url(in: value) == nil else { return }
    let words = CSS.words(value)
    let box = box(named: words.first { $0.hasSuffix("-box") } ?? "stroke-box")
    let shape = words.first { !$0.hasSuffix("-box") } ?? "inset(0)"
    let contours = [Contour](basicShape: shape, in: box)
    self["clip-path"] = contours.map { clip(to: $0, isEvenOdd: shape.firstRange(of: "evenodd") != nil) }
    if contours == nil { undrawables.append(Undrawable("the clip-path \(value)")) }
  }

  /// The value of a `clip-path` that keeps what is inside the contours.
  func clip(to contours: [Contour], isEvenOdd: Bool) -> String {
    let outline = SVGElement("path", ["d": contours.pathData, "clip-rule": isEvenOdd ? "evenodd" : "nonzero"])
    return "url(\(define(SVGElement("clipPath", children: [outline]))))"
  }

  /// Gives a clip that goes by its bounds a copy in its own coordinates. librsvg takes a turned element to be larger
  /// than it is.
  func stretchClipOverBounds() {
    guard let clip = target(of: "clip-path"), clip["clipPathUnits"] == "objectBoundingBox", let bounds, !bounds.isEmpty,
      !lineage.contains(clip)
    else { return }
    let copy = clip.copy()
    copy["clipPathUnits"] = nil
    self["clip-path"] = "url(\(define(copy)))"
    for part in copy.elements { part.flattenTransform() }
    copy["transform"] = (copy.placement * Matrix(scale: bounds.size.diagonal, translation: bounds.min)).text
  }

  /// librsvg joins the shapes of a clip into one outline. That loses their own clips and any text, and leaves holes
  /// where they overlap. A mask, which is slower, draws each by itself.
  func turnHardClipsIntoMasks() {
    let hard = Set(elements.filter { $0.name == "clipPath" && $0.isHardClip })
    let clipped = elements.compactMap { element in element.target(of: "clip-path").map { (element, $0) } }
    for (element, clip) in clipped where hard.contains(clip) {
      if element["mask"] != nil && element.name != "clipPath" { element.liftClipIntoGroup() }
      element["mask"] = element["clip-path"]
      element["clip-path"] = nil
    }
    // A clip that has just been given a mask has become hard in turn.
    let parents = elements.filter { $0.name == "clipPath" && !hard.contains($0) && $0.isHardClip }
    for clip in hard { clip.becomeMask() }
    if !parents.isEmpty { turnHardClipsIntoMasks() }
  }

  /// Makes it a group that has its clip, around what it was without that.
  private func liftClipIntoGroup() {
    let lifted = ["clip-path", "transform", "id", "mix-blend-mode"]
    let inner = SVGElement(name, attributes.filter { !lifted.contains($0.key) }, children: children)
    attributes = attributes.filter { lifted.contains($0.key) }
    become("g", holding: [inner])
  }

  private var isHardClip: Bool {
    let parts = children.filter(\.isDrawnInPlace)
    let drawn = parts + parts.compactMap { $0.target() }
    if (drawn + [self]).contains(where: { $0.name == "g" || ($0["clip-path"] ?? $0["mask"] ?? "none") != "none" }) {
      return true
    }
    guard parts.count > 1 else { return false }
    let boxes = parts.prefix(500).compactMap { part in
      part.bounds.map { Rect(around: $0.corners.map(part.placement.project)) }
    }
    return boxes.indices.contains { index in boxes[..<index].contains { !$0.intersection(boxes[index]).isEmpty } }
  }

  private func becomeMask() {
    let area = Rect(around: (bounds ?? .zero).corners.map(placement.project))
    for part in elements where part.name == "use" { part["href"] = part.target().map { define($0.copy(), in: part) } }
    for part in elements.dropFirst() {
      let rule = part.inherited("clip-rule") ?? "nonzero"
      part.attributes.merge(["fill": "white", "fill-rule": rule, "fill-opacity": "1", "opacity": "1", "stroke": "none"])
      { $1 }
      part["filter"] = nil
    }
    let shapes = SVGElement("g", ["transform": self["transform"]], children: children)
    let content = SVGElement("g", ["clip-path": self["clip-path"], "mask": self["mask"]], children: [shapes])
    let region = area.expanded(by: area.size.diagonal.max() / 20).attributes
    attributes = region.merging(["id": self["id"] ?? "", "maskUnits": "userSpaceOnUse"]) { $1 }
    become("mask", holding: [content])
  }
}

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
      let (near, far) = (
        pointwiseMin(center - box.min, box.max - center), pointwiseMax(center - box.min, box.max - center)
      )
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
