import ReliefGraphics
import ReliefSystem

/// The values of a scene file, each checked as it is read.
extension JSONValue {
  func finite() throws(ReliefError) -> Double {
    let value = try number()
    guard value.magnitude <= Limits.magnitude else {
      throw error("this number is beyond the limit of ±\(Int(Limits.magnitude).grouped)", fix: "Use a smaller one.")
    }
    return value
  }

  func length() throws(ReliefError) -> Double {
    let value = try finite()
    guard value >= 0 else { throw error("\(value.literal) is negative", fix: "Use 0 or more.") }
    return value
  }

  func positive() throws(ReliefError) -> Double {
    let value = try finite()
    guard value > 0 else { throw error("a size of \(value.literal) leaves nothing to draw", fix: "Use more than 0.") }
    return value
  }

  func size() throws(ReliefError) -> Size {
    let sides = try tuple("width", "height")
    return Size(width: try sides[0].positive(), height: try sides[1].positive())
  }

  /// A width or a height.
  func side() throws(ReliefError) -> Double {
    guard kind == .string else { return try length() }
    guard try string().lowercased() == "infinity" else { throw mismatch("a number or \"infinity\"") }
    return .infinity
  }

  /// The name of a file, a font or a symbol.
  func name() throws(ReliefError) -> String {
    let name = try string()
    // No path is longer. A control character is most likely a Windows path's backslash, read as an escape.
    guard (1...4_096).contains(name.utf8.count) && !name.utf8.contains(where: { $0 < 32 }) else {
      throw error("\(name.quotedBriefly) cannot be a name")
    }
    return name
  }

  func tiltNumber() throws(ReliefError) -> TiltNumber {
    guard kind == .object else { return TiltNumber(base: try finite()) }
    let parts = try JSONObject(self, "a number that follows the tilt", keys: ["base", "roll", "pitch"])
    return TiltNumber(
      base: try parts["base"]?.finite() ?? 0, roll: try parts["roll"]?.finite() ?? 0,
      pitch: try parts["pitch"]?.finite() ?? 0)
  }

  func tiltPoint() throws(ReliefError) -> TiltPoint {
    let parts = try tuple("x", "y")
    return TiltPoint(x: try parts[0].tiltNumber(), y: try parts[1].tiltNumber())
  }

  /// One that follows the tilt may stray outside 0...1, and is clamped when it is drawn.
  func opacity() throws(ReliefError) -> TiltNumber {
    let opacity = try tiltNumber()
    guard opacity.followsTilt || (0...1).contains(opacity.base) else { throw error("an opacity must be from 0 to 1") }
    return opacity
  }

  func color() throws(ReliefError) -> SceneColor {
    let text = try string()
    return try locating { () throws(ReliefError) in try SceneColor(parsing: text) }
  }

  func fill() throws(ReliefError) -> SceneFill {
    guard kind == .object else {
      let text = try string()
      return try locating { () throws(ReliefError) in try SceneFill(parsing: text) }
    }
    let object = try JSONObject(self, "a gradient", keys: ["colors", "start", "end"])
    let list = try object.required("colors")
    let colors = try list.list(of: "colours in a gradient", limit: Limits.gradientColors) { item throws(ReliefError) in
      try item.color()
    }
    guard !colors.isEmpty else { throw list.error("a gradient needs at least one colour") }
    return .linear(
      colors, start: try object["start"]?.tiltPoint() ?? TiltPoint(x: 0.5, y: 0),
      end: try object["end"]?.tiltPoint() ?? TiltPoint(x: 0.5, y: 1))
  }

  func font(folder: String) throws(ReliefError) -> SceneFont {
    let object = try JSONObject(self, "a font", keys: ["family", "size", "weight"])
    return SceneFont(
      family: (try object["family"]?.name()).map { SceneFont.family($0, from: folder) },
      size: try object["size"]?.positive(), weight: try object["weight"]?.weight())
  }

  func padding() throws(ReliefError) -> ScenePadding {
    guard kind == .object else { return ScenePadding(try finite()) }
    let edges = try JSONObject(
      self, "padding", keys: ["top", "leading", "bottom", "trailing", "horizontal", "vertical"])
    let (across, down) = (try edges["horizontal"]?.finite() ?? 0, try edges["vertical"]?.finite() ?? 0)
    return ScenePadding(
      top: try edges["top"]?.finite() ?? down, leading: try edges["leading"]?.finite() ?? across,
      bottom: try edges["bottom"]?.finite() ?? down, trailing: try edges["trailing"]?.finite() ?? across)
  }

  private func weight() throws(ReliefError) -> Int {
    guard kind == .string else {
      guard let weight = Int(exactly: try number()), (1...1_000).contains(weight) else {
        throw error("a weight must be a name, or a whole number from 1 to 1000")
      }
      return weight
    }
    let (typed, names) = (try string(), SceneFont.weightNames)
    guard let index = Spelling.match(typed, in: names).flatMap(names.firstIndex) else {
      throw error("unknown weight \(typed.quotedBriefly)", fix: Spelling.advice(for: typed, in: names))
    }
    return 100 * (index + 1)
  }
}

extension SceneShadow {
  init(_ value: JSONValue) throws(ReliefError) {
    let object = try JSONObject(value, "a shadow", keys: ["type", "radius", "color", "x", "y"])
    let radius = try object.required("radius")
    guard try radius.number() <= Limits.shadowRadius else {
      throw radius.error(
        "more than the limit of \(Int(Limits.shadowRadius).grouped) points for a radius", fix: "Use less.")
    }
    self.init(
      try object.required("type").choice("shadow type", of: Kind.allCases), color: try object["color"]?.color(),
      radius: try radius.length(),
      offset: TiltPoint(x: try object["x"]?.tiltNumber() ?? 0, y: try object["y"]?.tiltNumber() ?? 0))
  }
}

extension SceneRotation {
  init(_ value: JSONValue) throws(ReliefError) {
    let object = try JSONObject(value, "a rotation", keys: ["degrees", "axis", "anchor", "anchorZ", "perspective"])
    let axis = try object.required("axis").tuple("x", "y", "z")
    self.init(
      degrees: try object.required("degrees").tiltNumber(),
      axis: SIMD3(try axis[0].finite(), try axis[1].finite(), try axis[2].finite()))
    if let parts = try object["anchor"]?.tuple("x", "y") {
      anchor = Point(try parts[0].finite(), try parts[1].finite())
    }
    anchorZ = try object["anchorZ"]?.finite() ?? anchorZ
    perspective = try object["perspective"]?.finite() ?? perspective
  }
}
