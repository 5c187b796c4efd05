import ReliefGraphics
import ReliefImage
import ReliefSystem
import ReliefText
import ReliefUI

/// How artwork or a text is made into a scene.
package struct ArtworkOptions: Equatable, Sendable {
  package var look: Look
  /// Nil leaves it to the look.
  package var fill: SceneFill?
  package var plate: SceneColor?
  package var mask: ImageMask

  package init(look: Look = .standard, fill: SceneFill? = nil, plate: SceneColor? = nil, mask: ImageMask = .auto) {
    self.look = look
    self.fill = fill
    self.plate = plate
    self.mask = mask
  }

  func document(artwork path: String) throws(ReliefError) -> SceneDocument {
    let artwork = try Artwork.load(path, mask: mask)
    // A look with depth trims the margins, so there it is the ink that is 800 points long.
    let length = (look.hasDepth ? artwork.bounds.size : artwork.size).diagonal.max()
    let frame = (artwork.size.diagonal * (800 / length)).rounded(.up)
    let folder = Files.resolved(Files.folder(of: path)) ?? "."
    var node = SceneNode(.image(path: Files.absolute(Files.name(of: path), from: folder), mask: mask))
    node.width = frame.x
    node.height = frame.y
    return try document(of: node)
  }

  func document(text: String, font family: String?) throws(ReliefError) -> SceneDocument {
    let isBlank = text.unicodeScalars.allSatisfy {
      $0.properties.isWhitespace || $0.properties.isDefaultIgnorableCodePoint
    }
    guard !isBlank else { throw ReliefError("the text has nothing to draw", fix: "Give it some letters.") }
    var node = SceneNode(.text(text, alignment: .center))
    node.font = SceneFont(family: family.map { SceneFont.family($0) }, weight: 700)

    // A line of more than some fifty letters is wrapped into a block about three times as wide as it is high.
    let trial = FontDescription(family: node.font.family, size: 100, weight: 700)
    var block = try Typesetter.layout(text, font: trial, width: .infinity, alignment: 0)
    let column = max(28, (3 * block.size.width * 120).squareRoot() / 100) * trial.size
    let wraps = block.size.width > column
    if wraps { block = try Typesetter.layout(text, font: trial, width: column, alignment: 0) }

    let size = (trial.size * (Point(1_200, 720) / block.size.diagonal).min()).rounded(.down).clamped(to: 4...600)
    node.font.size = size
    node.width = wraps ? (column * size / trial.size).rounded(.up) : nil
    return try document(of: node)
  }

  private func document(of node: SceneNode) throws(ReliefError) -> SceneDocument {
    var document = SceneDocument(background: look.pages[0], content: node)
    document.layout.canvas = .fit
    try document.apply(look, plate: plate)
    document.content.fill = fill ?? document.content.fill
    document.takePage(of: look)
    return document
  }
}
