import ReliefGraphics

/// An element of an SVG file, or the text between two. Once the cascade has run, its attributes hold its styles too.
final class SVGElement: Hashable {
  /// The name of the text between elements.
  static let textName: String = "#text"
  /// The properties that have no attribute.
  static let styleOnly: Set<String> = [
    "mix-blend-mode", "isolation", "transform-box", "translate", "scale", "text-transform", "background",
  ]

  var name: String
  var attributes: [String: String]
  var text: String = ""
  /// What it asks for that cannot be drawn.
  var undrawables: [Undrawable] = []
  /// Remembered by `bounds`.
  var knownBounds: Rect??
  private(set) weak var parent: SVGElement?
  private(set) var children: [SVGElement] = []
  /// Of a root alone: the elements in it by their ids.
  private var targets: [String: SVGElement] = [:]

  init(_ name: String, _ attributes: [String: String?] = [:], children: [SVGElement] = []) {
    self.name = name
    self.attributes = attributes.compactMapValues { $0 }
    for child in children { append(child) }
  }

  convenience init(text: String) {
    self.init(Self.textName)
    self.text = text
  }

  static func == (a: SVGElement, b: SVGElement) -> Bool { a === b }
  func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

  subscript(attribute: String) -> String? {
    get { attributes[attribute] }
    set { attributes[attribute] = newValue }
  }

  /// Sets these attributes, and keeps the others.
  func assign(_ values: [String: String]) { attributes.merge(values) { $1 } }

  /// Itself, and then each element that it lies in.
  var lineage: some Sequence<SVGElement> { sequence(first: self, next: \.parent) }
  var root: SVGElement { parent?.root ?? self }

  /// Itself and all that it holds, in the order of the file, without the text between them.
  var elements: [SVGElement] {
    var found: [SVGElement] = []
    var pending = [self]
    while let element = pending.popLast() {
      if element.name != Self.textName { found.append(element) }
      pending += element.children.reversed()
    }
    return found
  }

  /// All the text in it.
  var wholeText: String { text + children.map(\.wholeText).joined() }

  /// The value of a property that is handed down.
  func inherited(_ property: String) -> String? {
    self[property].flatMap { $0 == "inherit" ? nil : $0 } ?? parent?.inherited(property)
  }

  /// The element of this file that `href` names, or that another attribute names in a `url()`.
  func target(of attribute: String = "href") -> SVGElement? {
    let link = attribute == "href" ? self[attribute] : self[attribute].flatMap(CSS.url)
    return link.flatMap { $0.hasPrefix("#") ? root.targets[String($0.dropFirst())] : nil }
  }

  /// Lets links find the elements in it. The first to have an id keeps it.
  func registerTargets() {
    let root = root
    for element in elements where element !== root {
      if let id = element["id"], root.targets[id] == nil { root.targets[id] = element }
    }
  }

  /// Gives it a new id, and returns the link to it.
  func identify() -> String {
    let root = root
    let id = (root.targets.count...).lazy.map { "relief-\($0)" }.first { root.targets[$0] == nil } ?? ""
    self["id"] = id
    root.targets[id] = self
    return "#" + id
  }

  /// Adds an element for links to draw, and returns the link to it.
  /// - Parameter holder: What it inherits from, unless that is the root.
  func define(_ element: SVGElement, in holder: SVGElement? = nil) -> String {
    (holder ?? root).append(SVGElement("defs", children: [element]))
    return element.identify()
  }

  func append(_ child: SVGElement) {
    child.parent = self
    children.append(child)
  }

  /// Turns it into another kind of element with other contents. It keeps its id and its styles.
  func become(_ name: String, holding contents: [SVGElement] = []) {
    self.name = name
    children = []
    contents.forEach(append)
  }

  func copy() -> SVGElement {
    let copy = SVGElement(name, attributes, children: children.map { $0.copy() })
    copy.text = text
    copy.undrawables = undrawables
    return copy
  }
}
