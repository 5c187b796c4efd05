extension SVGElement {
  /// Turns each `feDropShadow` of a filter into the primitives by which the standard defines it. Before 2.56, librsvg
  /// draws nothing at all of a shape whose filter has one.
  func expandDropShadows() {
    guard name == "filter" else { return }
    become(name, holding: children.flatMap { $0.name == "feDropShadow" ? $0.dropShadowSteps : [$0] })
  }

  private var dropShadowSteps: [SVGElement] {
    let source = SVGElement("feOffset", ["in": self["in"], "result": "relief-source"])
    name = "feComposite"
    assign(["in": "relief-source", "in2": "relief-shadow"])
    return [
      source,
      SVGElement("feGaussianBlur", ["stdDeviation": self["stdDeviation"] ?? "2"]),
      SVGElement("feOffset", ["dx": self["dx"] ?? "2", "dy": self["dy"] ?? "2", "result": "relief-offset"]),
      SVGElement("feFlood", ["flood-color": self["flood-color"], "flood-opacity": self["flood-opacity"]]),
      SVGElement("feComposite", ["in2": "relief-offset", "operator": "in", "result": "relief-shadow"]),
      self,
    ]
  }
}
