import ReliefGraphics
import ReliefText

/// What a view inherits from those around it.
public struct _Environment {
  let openedArtwork: OpenedArtwork
  var style: _Style = _Style(paint: .color(.black))
  var font: Font = .body
  var fontWeight: Font.Weight?
  var isItalic: Bool = false
  var tracking: Double = 0
  var lineSpacing: Double = 0
  var fontDesign: Font.Design?
  var textCase: Text.Case?
  var symbolScale: Image.Scale = .medium
  var textAlignment: TextAlignment = .leading
  /// The direction of the nearest stack, along which a spacer grows.
  var axis: Axis?

  package var host: (any ViewHost)?
  /// A hash of the view's place in the tree, which its state is kept under.
  package private(set) var identity: Int = 0
  /// Whether the body that made this view has just run.
  package var isNew: Bool = false
  /// The program's own values and objects, by type.
  package var values: [ObjectIdentifier: Any] = [:]

  var fontDescription: FontDescription {
    let font = fontDesign.map(font.designed) ?? font
    var description = fontWeight.map { font.weight($0).description } ?? font.description
    description.isItalic = description.isItalic || isItalic
    description.tracking = tracking
    description.lineSpacing = lineSpacing
    return description
  }

  init(openedArtwork: OpenedArtwork, host: (any ViewHost)?) {
    self.openedArtwork = openedArtwork
    self.host = host
  }

  /// The environment of one of several views, which `key` tells apart.
  package func child(_ key: Int) -> _Environment {
    var copy = self
    let mixed = (identity &+ key &+ 1) &* 0x2545_F491_4F6C_DD1D
    copy.identity = mixed ^ mixed >> 29
    return copy
  }

  func along(_ axis: Axis?) -> _Environment {
    var copy = self
    copy.axis = axis
    return copy
  }
}
