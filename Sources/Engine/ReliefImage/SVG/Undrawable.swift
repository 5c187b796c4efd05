import ReliefSystem

/// Something in an SVG file that cannot be drawn as its author meant. The file is refused for it only if it shows.
struct Undrawable {
  let error: ReliefError
  /// The property that it leaves without a colour, if that is all the harm that it does.
  let paint: String?

  init(_ error: ReliefError, paint: String? = nil) {
    self.error = error
    self.paint = paint
  }

  /// - Parameter feature: Words that follow "Relief cannot draw".
  init(_ feature: String, paint: String? = nil, fix: String = "Export it as plain SVG, or as a PDF or a PNG.") {
    self.init(ReliefError("Relief cannot draw \(feature.prefix(120))", fix: fix), paint: paint)
  }
}

extension SVGElement {
  /// Makes it a plain box, which stands for whatever it would have drawn there.
  func standIn(for undrawable: Undrawable) {
    undrawables.append(undrawable)
    self["href"] = nil
    if name == "text" {
      attributes = ["transform": self["transform"], "display": self["display"]].compactMapValues { $0 }
    }
    if name == "feImage" || name == "feTile" { return become("feFlood") }
    guard ["image", "use", "text", "flowRoot", "foreignObject"].contains(name) else { return }
    become("rect")
    assign(["fill": "#808081", "fill-opacity": "1", "stroke": "none"])
    attributes.merge(["width": "100%", "height": "100%"]) { own, _ in own }
  }

  /// The first undrawable that shows. Each is drawn in two ways: with and without its element, or in two colours. What
  /// is hidden, unused, covered or off the page comes out the same in both.
  func firstVisibleUndrawable<Sample: Equatable>(drawing draw: ([UInt8]) throws(ReliefError) -> Sample)
    throws(ReliefError) -> ReliefError?
  {
    func shows(_ errors: ArraySlice<ReliefError>) throws(ReliefError) -> Bool {
      func text(color: String, keepsElements: Bool) -> [UInt8] {
        xml { element in
          var attributes = element.attributes
          for undrawable in element.undrawables where errors.contains(undrawable.error) {
            if let paint = undrawable.paint { attributes[paint] = color } else if !keepsElements { return nil }
          }
          return attributes
        }
      }
      return try draw(text(color: "red", keepsElements: true)) != draw(text(color: "blue", keepsElements: false))
    }
    if let own = undrawables.first(where: { $0.paint == nil }) { return own.error }
    var causes: Set<String> = []
    var suspects = elements.flatMap(\.undrawables).map(\.error).filter { causes.insert($0.cause).inserted }[...]
    guard !suspects.isEmpty, try shows(suspects) else { return nil }
    while suspects.count > 1 {
      let half = suspects.prefix(suspects.count / 2)
      suspects = try shows(half) ? half : suspects[half.endIndex...]
    }
    return suspects.first
  }
}
