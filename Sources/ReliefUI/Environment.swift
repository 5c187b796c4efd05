import ReliefGraphics
import ReliefText

/// What a view inherits from those around it.
public struct _Environment {
  let shelf: ArtworkShelf
  var style: _Style = _Style(paint: .color(.black))
  /// From `View.shadow`. Unlike a style's own, these survive a change of style.
  var outerShadows: [Effect] = []
  var font: Font = .body
  var fontWeight: Font.Weight?
  var isItalic: Bool = false
  var tracking: Double = 0
  var lineSpacing: Double = 0
  var textAlignment: TextAlignment = .leading
  /// The direction of the nearest stack, along which a spacer grows.
  var axis: Axis?

  var fontDescription: FontDescription {
    var description = fontWeight.map { font.weight($0).description } ?? font.description
    description.isItalic = description.isItalic || isItalic
    description.tracking = tracking
    description.lineSpacing = lineSpacing
    return description
  }

  /// The style that a shape, text or image is drawn in.
  var leafStyle: _Style {
    outerShadows.isEmpty ? style : _Style(paint: style.paint, effects: outerShadows + style.effects)
  }

  func along(_ axis: Axis?) -> _Environment {
    var copy = self
    copy.axis = axis
    return copy
  }
}
