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

  var look: Look? { if case .look(let look) = self { look } else { nil } }
  var size: Size { look == nil ? Size(width: 90, height: 62) : Size(width: 128, height: 72) }
}

/// Draws small pictures in the background, one at a time. An outdated one stands in until then.
final class Thumbnails {
  private struct Subject: Equatable {
    /// What each look is given to.
    let sample: SceneDocument
    let scale: Double
  }

  /// Keeps the last scene ready, so that it can be tilted. Only the worker uses it.
  private final class Easel: @unchecked Sendable {
    private var last: (thumbnail: Thumbnail, subject: Subject, page: Page, renderer: Renderer)?

    func draw(_ thumbnail: Thumbnail, of subject: Subject, at pose: Pose) throws(ReliefError) -> PictureFigure? {
      if last?.thumbnail != thumbnail || last?.subject != subject {
        last = (thumbnail, subject, try thumbnail.page(of: subject.sample), Renderer(threads: 1))
      }
      guard let (_, _, page, renderer) = last else { return nil }
      var list = try page.compose(pose: pose, pixels: Rect(size: thumbnail.size).pixels(scale: subject.scale).size).list
      list.background = list.background.over(.white)
      return PictureFigure(renderer.picture(of: list), cornerRadius: 7 * subject.scale)
    }
  }

  private let worker: Worker<(Thumbnail, PictureFigure?)> = Worker()
  private let easel: Easel = Easel()
  private var subject: Subject?
  private var wanted: [Thumbnail] = []
  /// The poses of those that are of the present subject.
  private var drawn: [Thumbnail: Pose] = [:]

  var isBusy: Bool { worker.isBusy || wanted.contains { drawn[$0] == nil } }

  func want(_ thumbnails: [Thumbnail], of sample: @autoclosure () -> SceneDocument, scale: Double) {
    wanted = thumbnails
    guard !wanted.isEmpty else { return }
    let next = Subject(sample: sample(), scale: scale)
    if exchange(&subject, with: next) != next { drawn = [:] }
  }

  /// Has them all drawn again.
  func forget() {
    drawn = [:]
  }

  func update(tilting tilted: (thumbnail: Thumbnail, pose: Pose)?) {
    guard !worker.isBusy, let subject else { return }
    let resting = wanted.filter { $0 != tilted?.thumbnail }.map { ($0, Pose(roll: 0.2, pitch: 0.2)) }
    let jobs = (tilted.map { [($0.thumbnail, $0.pose)] } ?? []) + resting
    guard let (thumbnail, pose) = jobs.first(where: { drawn[$0.0] != $0.1 }) else { return }
    drawn[thumbnail] = pose
    worker.start { [easel] in (thumbnail, try? easel.draw(thumbnail, of: subject, at: pose)) }
  }

  func takeActions() -> [Action] {
    worker.takeResults().compactMap { thumbnail, picture in picture.map { .drew(thumbnail, Image($0)) } }
  }
}

extension Thumbnail {
  fileprivate func page(of sample: SceneDocument) throws(ReliefError) -> Page {
    var document = sample
    switch self {
    case .scene(let scene): document = try SceneSource.builtIn(scene).load()
    case .look(let look):
      try document.apply(look)
      document.takePage(of: look)
      // An object has room to turn in already, and one that is its own page has no edge to show.
      let isPage = document.content(on: document.background).object?.fillsPage == true
      let shape = document.size?.diagonal ?? .one
      document.size = Size(shape * (!look.isObject ? 1.12 : isPage && shape.x < 1.5 * shape.y ? 0.75 : 1))
      // White words would not show on a white page.
      if document.content.fill == .color(.white) && document.background == .white { document.background = .black }
    }
    document.size = document.size ?? Size(width: 500, height: 400)
    return document.page
  }
}

extension StudioState {
  /// Those whose tiles are on show.
  var shownThumbnails: [Thumbnail] {
    (isPanelOpen && tab == .file ? BuiltInScene.allCases.map(Thumbnail.scene) : [])
      + (isPanelOpen ? Look.allCases.map(Thumbnail.look) : [])
  }

  /// The look under the pointer follows it.
  var tiltedThumbnail: (thumbnail: Thumbnail, pose: Pose)? {
    guard let look = Look.allCases.first(where: { controls.state.hover == .look.item($0) }),
      let place = controls.hoverPlace
    else { return nil }
    return (.look(look), Pose(roll: place.x, pitch: place.y))
  }
}

extension Editor {
  /// What a look would be given to, with none of its own. Of a text, only as much as a thumbnail can show.
  var sample: SceneDocument {
    if isLockup {
      return SceneDocument(size: Size(canvas), content: document.withPlaceholders(for: missingFiles).content)
    }
    let first = node.firstPath { $0.isDrawn && !$0.isPlate } ?? node.firstPath(where: \.isDrawn)
    let layer = document.withPlaceholders(for: missingFiles).isolating(path + (first ?? [])).content
    var sample = SceneNode(layer.kind)
    sample.fill = Look.fills.contains(layer.fill) ? nil : layer.fill
    sample.frame = layer.isTypeset ? nil : layer.frame.map { $0 * 800 / $0.max() } ?? Point(400, 400)
    // Taking a logo apart is slow. At its own size, a thumbnail has done that by the time its look is chosen.
    if layer.isImage && preset == .fit && layer.frame?.max() ?? 0 >= 800 { sample.frame = layer.frame }
    sample.text = layer.text.map { text in
      let longest = String(text.prefix(200)).split(whereSeparator: \.isWhitespace)
        .max { $0.count(where: \.isLetter) < $1.count(where: \.isLetter) }
      return longest.map { text.count <= 12 ? text : String($0).abridged(to: 18) } ?? "Aa"
    }
    sample.font = SceneFont(family: layer.font.family, size: 400, weight: layer.font.weight)
    sample.font.italic = layer.font.italic
    return SceneDocument(size: Page.defaultSize, content: sample)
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
