import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

enum Thumbnail: Hashable {
  case scene(BuiltInScene)
  case look(Look)

  static let sceneSize: Size = Size(width: 90, height: 62)
  static let lookSize: Size = Size(width: 66, height: 56)
}

/// Draws small pictures of scenes in the background. An outdated one stands in until then.
final class Thumbnails {
  enum Subject: Equatable {
    case scenes
    /// A layer by itself, with no look of its own.
    case looks(of: SceneDocument)
  }

  private struct Request: Equatable {
    let subject: Subject
    let scale: Double
  }

  private let worker: Worker<[Thumbnail: PictureFigure]> = Worker()
  private var wanted: Request?
  private var started: Request?

  var isBusy: Bool { worker.isBusy || wanted != started }

  func want(_ subject: Subject?, scale: Double) {
    wanted = subject.map { Request(subject: $0, scale: scale) } ?? wanted
  }

  func update(isPaused: Bool) {
    guard let wanted, wanted != started, !worker.isBusy, !isPaused else { return }
    started = wanted
    worker.start { Self.documents(of: wanted.subject).compactMapValues { try? Self.draw($0, for: wanted) } }
  }

  func takePictures() -> [[Thumbnail: Image]] {
    worker.takeResults().map { $0.mapValues { Image($0) } }
  }

  private static func documents(of subject: Subject) -> [Thumbnail: SceneDocument] {
    var documents: [Thumbnail: SceneDocument] = [:]
    guard case .looks(let layer) = subject else {
      for scene in BuiltInScene.allCases { documents[.scene(scene)] = try? SceneSource.builtIn(scene).load() }
      return documents
    }
    // All looks are of the same layer. One with depth trims its margins, which suits so small a picture.
    var trimmed = layer
    try? trimmed.apply(.standard)
    trimmed.content.fill = layer.content.fill
    trimmed.size = trimmed.size.map { Size(1.14 * $0.diagonal) }
    for look in Look.allCases {
      var document = trimmed
      try? document.give(look, to: [], turning: [])
      documents[.look(look)] = document
    }
    return documents
  }

  private static func draw(_ document: SceneDocument, for request: Request) throws(ReliefError) -> PictureFigure {
    let size = request.subject == .scenes ? Thumbnail.sceneSize : Thumbnail.lookSize
    var page = document.page
    page.size = page.size ?? Size(width: 500, height: 400)
    let pixels = Rect(size: size).pixels(scale: request.scale).size
    var list = try page.compose(pose: Pose(roll: 0.3, pitch: 0.3), pixels: pixels).list
    list.background = list.background.over(.white)
    return PictureFigure(Renderer(threads: 1).picture(of: list), cornerRadius: 7 * request.scale)
  }
}

extension StudioState {
  var thumbnailSubject: Thumbnails.Subject? {
    !isPanelOpen ? nil : tab == .file ? .scenes : tab == .look ? .looks(of: editor.sample) : nil
  }
}

extension Editor {
  /// The selection's first layer with no look, and of a text only as much as a thumbnail can show.
  fileprivate var sample: SceneDocument {
    let first = node.firstPath { $0.isDrawn && !$0.isPlate } ?? node.firstPath(where: \.isDrawn)
    let layer = document.withPlaceholders(for: missingFiles).isolating(path + (first ?? [])).content
    var sample = SceneNode(layer.kind)
    sample.fill = layer.fill
    sample.frame = layer.isTypeset ? nil : layer.frame ?? Point(400, 400)
    sample.text = layer.text.map { String($0.drop(while: \.isWhitespace).prefix(2)) }
    sample.font = SceneFont(family: layer.font.family, size: 400, weight: layer.font.weight)
    sample.font.italic = layer.font.italic
    return SceneDocument(size: Page.defaultSize, background: document.background, content: sample)
  }
}

/// Opaque pixels with rounded corners.
private final class PictureFigure: Figure {
  let size: Size
  private let picture: Picture
  private let outlinePath: Path

  init(_ picture: Picture, cornerRadius: Double) {
    self.picture = picture
    size = Size(picture.size.diagonal)
    outlinePath = Path(roundedRectangle: size, radii: Point(repeating: cornerRadius))
  }

  var bounds: Rect { Rect(size: size) }

  func stencil(scale: Point, region: PixelRect, keepingColors: Bool) -> Stencil {
    let coverage = outlinePath.mask(scale: scale, region: region)
    // Snapping may make the frame a pixel larger or smaller than the picture.
    let ink = picture.cropped(to: region, outside: picture[0, 0]).combined(with: coverage) { $0.faded(to: $1) }
    return Stencil(coverage: coverage, ink: ink)
  }
}
