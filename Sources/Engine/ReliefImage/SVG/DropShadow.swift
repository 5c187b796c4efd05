extension XMLElement {
  /// Turns a `feDropShadow` into the primitives by which the standard defines it. Before 2.56, librsvg draws nothing
  /// at all of a shape whose filter has one.
  func expandDropShadow() {
    func step(_ name: String, _ attributes: KeyValuePairs<String, String?>) -> XMLElement {
      let element = insertBefore(name)
      for (name, value) in attributes { element[name] = value }
      return element
    }
    _ = step("feOffset", ["in": self["in"], "result": "relief-source"])
    _ = step("feGaussianBlur", ["stdDeviation": self["stdDeviation"] ?? "2"])
    _ = step("feOffset", ["dx": self["dx"] ?? "2", "dy": self["dy"] ?? "2", "result": "relief-offset"])
    _ = step(
      "feFlood",
      [
        "flood-color": self["flood-color"], "flood-opacity": self["flood-opacity"], "style": self["style"],
        "class": self["class"],
      ])
    _ = step("feComposite", ["in2": "relief-offset", "operator": "in", "result": "relief-shadow"])
    name = "feComposite"
    self["in"] = "relief-source"
    self["in2"] = "relief-shadow"
  }
}
