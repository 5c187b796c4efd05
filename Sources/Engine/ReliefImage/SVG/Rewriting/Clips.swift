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
    let boxes = parts.prefix(500).compactMap(\.placedBounds)
    return boxes.indices.contains { index in boxes[..<index].contains { !$0.intersection(boxes[index]).isEmpty } }
  }

  private func becomeMask() {
    let area = placedBounds ?? .zero
    for part in elements where part.name == "use" { part["href"] = part.target().map { define($0.copy(), in: part) } }
    for part in elements.dropFirst() {
      let rule = part.inherited("clip-rule") ?? "nonzero"
      part.assign(["fill": "white", "fill-rule": rule, "fill-opacity": "1", "opacity": "1", "stroke": "none"])
      part["filter"] = nil
    }
    let shapes = SVGElement("g", ["transform": self["transform"]], children: children)
    let content = SVGElement("g", ["clip-path": self["clip-path"], "mask": self["mask"]], children: [shapes])
    let region = area.expanded(by: area.size.diagonal.max() / 20).attributes
    attributes = region.merging(["id": self["id"] ?? "", "maskUnits": "userSpaceOnUse"]) { $1 }
    become("mask", holding: [content])
  }
}
