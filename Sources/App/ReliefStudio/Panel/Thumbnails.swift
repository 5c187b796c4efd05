import ReliefGraphics
import ReliefMotion
import ReliefRaster
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// Small pictures of scenes, which are drawn in the background. An outdated one stands in until then.
final class Thumbnails {
  enum Subject: Equatable {
    case scene(BuiltInScene)
    /// A layer by itself, with no look of its own.
    case layer(SceneDocument, Look)
  }

  private struct Request: Equatable {
    let subject: Subject
    let pixels: PixelSize
    let cornerRadius: Double
  }

  private let worker: Worker<[String: PictureFigure]> = Worker()
  private var wanted: [String: Request] = [:]
  private var started: [String: Request] = [:]
  private var pictures: [String: PictureFigure] = [:]

  var isBusy: Bool { worker.isBusy || wanted != started }

  /// A picture with a caption, as one of a grid of choices.
  func tile(_ subject: Subject, _ title: String, size: Size, hotspot: Hotspot, in panel: Panel) -> some View {
    let pixels = Rect(size: size).pixels(scale: panel.pixelsPerPoint).size
    wanted[hotspot.id] = Request(subject: subject, pixels: pixels, cornerRadius: 7 * panel.pixelsPerPoint)
    let isLit = panel.controls.isHovered(hotspot.id)
    return VStack(spacing: 4) {
      Theme.corner.fill(Theme.raised(Theme.hovered))
        .overlay { if let picture = pictures[hotspot.id] { Image(picture).resizable().foregroundStyle(.original) } }
        .frame(width: size.width, height: size.height)
        .ring(hotspot.isCurrent || isLit, color: Theme.accent.opacity(hotspot.isCurrent ? 1 : 0.35))
        .background { Color.clear.ring(panel.controls.isMarked(hotspot.id), cornerRadius: 9).padding(-2) }
      Text(title).font(Theme.smallFont.weight(hotspot.isCurrent ? .semibold : .regular)).fixedSize()
        .foregroundStyle(hotspot.isCurrent ? Theme.accent : Theme.quietText)
    }
    .frame(width: size.width)
    .region(hotspot)
  }

  /// - Returns: Whether any have been drawn since the last call.
  func update(isPaused: Bool) -> Bool {
    let results = worker.takeResults()
    for result in results { pictures.merge(result) { $1 } }
    if !worker.isBusy && !isPaused {
      let requests = wanted.filter { started[$0.key] != $0.value }
      if !requests.isEmpty { worker.start { Self.draw(requests) } }
      started = wanted
    }
    return !results.isEmpty
  }

  private static func draw(_ requests: [String: Request]) -> [String: PictureFigure] {
    var trimmed: SceneDocument?
    return requests.compactMapValues { request in
      var document: SceneDocument?
      switch request.subject {
      case .scene(let scene): document = try? scene.document()
      case .layer(let layer, let look):
        // All looks are of the same layer. One with depth trims its margins, which suits so small a picture.
        if trimmed == nil {
          trimmed = layer
          try? trimmed?.apply(.standard)
          trimmed?.content.fill = layer.content.fill
          if let size = trimmed?.size { trimmed?.size = Size(1.14 * size.diagonal) }
        }
        document = trimmed
        try? document?.give(look, to: [], turning: [])
      }
      return document.flatMap { try? draw($0, for: request) }
    }
  }

  private static func draw(_ document: SceneDocument, for request: Request) throws(ReliefError) -> PictureFigure {
    var page = document.page
    page.size = page.size ?? Size(width: 500, height: 400)
    var list = try page.compose(pose: Pose(roll: 0.3, pitch: 0.3), pixels: request.pixels).list
    list.background = list.background.over(.white)
    return PictureFigure(Renderer(threads: 1).picture(of: list), cornerRadius: request.cornerRadius)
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
