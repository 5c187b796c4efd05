/// How a scene's canvas and layers were meant to go together, so that an edit can keep them so. Drawing ignores it.
package struct SceneLayout: Equatable, Sendable {
  package enum Canvas: String, CaseIterable, Sendable {
    case exact
    /// Just large enough for every pose.
    case fit
    /// Likewise, but it never shrinks, so that moving or resizing a layer shows.
    case growing
  }

  /// Where the texts go: under the artwork, or beside it.
  package enum Arrangement: String, CaseIterable, Sendable {
    case stacked, sideBySide
  }

  package var canvas: Canvas
  /// Points of room on each side of a canvas that is not exact.
  package var margin: Double = 0
  /// Nil leaves each layer where it was put.
  package var arrangement: Arrangement?

  package init(canvas: Canvas = .exact) {
    self.canvas = canvas
  }
}

/// What a text measured before it was made smaller to stay on the canvas.
package struct FullSize: Equatable, Sendable {
  package var fontSize: Double
  package var width: Double

  package init(fontSize: Double, width: Double) {
    self.fontSize = fontSize
    self.width = width
  }
}

extension Codec<SceneLayout> {
  static let layout: Codec = .object(
    "a layout", defaults: SceneLayout(),
    [
      Key("canvas", \.canvas, .choice("kind of canvas"), about: "Whether the studio fits the size to the content."),
      Key("margin", \.margin, .length, about: "Points of room on each side of a canvas that is not exact."),
      Key("arrangement", \.arrangement, .choice("arrangement"), about: "Where the studio keeps texts and artwork."),
    ])
}

extension Codec<FullSize> {
  static let fullSize: Codec = .object(
    "a full size", defaults: FullSize(fontSize: 1, width: 0),
    [Key("fontSize", \.fontSize, .positive, .required), Key("width", \.width, .length, .required)])
}
