import ReliefGraphics
import ReliefMotion
import ReliefParts
import ReliefScene
import ReliefSystem
import ReliefUI

/// What a scene does in the course of a loop. A phase runs from 0 at its start to 1 at its end.
extension Export.Orbit {
  package func pose(at phase: Double) -> Pose {
    guard motion == .sway else { return rest }
    let angle = 2 * Double.pi * phase
    return Pose(
      roll: start.roll * cos(angle) - start.pitch * sin(angle),
      pitch: start.roll * sin(angle) + start.pitch * cos(angle))
  }

  /// What to draw at `pose(at:)`.
  /// - Parameters:
  ///   - document: The scene.
  ///   - phase: From 0 to 1.
  ///   - matte: What it will be laid on, if not on its background.
  package func page(of document: SceneDocument, at phase: Double, on matte: SceneColor? = nil) -> Page {
    var scene = document
    var change: (AnyView) -> AnyView = { $0 }
    switch motion {
    case .sway: break
    case .sweep: change = Glint(scene: scene, progress: phase.share(of: 0.08...0.58)).over
    case .spin:
      // It lingers on its front. Exactly edge on, nothing could be drawn.
      let whole = 360 * phase - 40 * sin(2 * .pi * phase)
      let degrees = remainder(whole, 180).clamped(to: -88...88)
      // Without its look, stone is a slab and no endless page.
      scene.content.look = nil
      // It turns about the middle of its edge, so that its two sides meet there.
      let shift = -scene.thickness / 2 * sin(degrees * .pi / 180)
      let back = (90..<270).contains(whole) ? scene.content.object?.back(on: scene.content.plate) : nil
      scene.content.object = back ?? scene.content.object
      change = { AnyView($0.turned(by: back == nil ? degrees : degrees + 180).offset(x: shift)) }
    case .reveal:
      let glint = Glint(scene: scene, progress: phase.share(of: 0.45...0.9))
      let degrees = (scene.fillsPage ? -20 : -70) * pow(1 - phase.share(of: 0...0.65), 2.5)
      change = { AnyView(glint.over($0).turned(by: degrees).opacity(phase.share(of: 0...0.22).eased)) }
    }
    return scene.page(on: matte ?? scene.background, through: change)
  }
}

extension View {
  fileprivate func turned(by degrees: Double) -> some View {
    // Near edge on, perspective would taper a thick edge.
    rotation3DEffect(.degrees(degrees), axis: (0, 1, 0), perspective: 0.3 * abs(cos(degrees * .pi / 180)))
  }
}

extension SceneDocument {
  /// At its edge, in points.
  fileprivate var thickness: Double {
    let pixels = PixelSize(covering: canvasSize.diagonal)
    let solids = (try? page.compose(pose: .rest, pixels: pixels))?.list.solids ?? []
    return solids.last { $0.layer.shape.bounds == solids[0].layer.shape.bounds }?.face ?? 0
  }
}

extension Object {
  /// Its bare plate, with a shallow, rough hollow. Nil for a coin or what has no plate, which bear the logo on both sides.
  fileprivate func back(on color: SceneColor?) -> Object? {
    guard var base = pieces.first, base.fill == .plate, base.outline != .disc, plate != nil || color != nil else {
      return nil
    }
    base.height += pieces.first { $0.outline == .wires }?.height ?? 0
    var (back, hollow) = (self, base)
    (hollow.grow, hollow.height, hollow.bevel) = (base.grow - 0.025, -base.height / 15, 0.003)
    if base.substance == nil {
      (hollow.substance, hollow.finish) = (.frost, Finish(metallic: base.finish.metallic, roughness: 0.4))
    }
    back.pieces = [base, hollow]
    return back
  }
}

/// A slanted band of light on its way across a scene. It changes no pixel's alpha, and no pixel outside it.
private struct Glint {
  let scene: SceneDocument
  let progress: Double

  func over(_ content: AnyView) -> AnyView {
    guard 0 < progress && progress < 1 else { return content }
    var marks = scene.flattened
    marks.content.changeAll { $0.fill = .color(SceneColor(.white, opacity: 0.3)) }
    marks.content.rotations = scene.content.rotations
    // A picture screened over itself is brighter where it was bright, and its shadows stay dark. So would black
    // artwork, which needs some white unless an object shines around it.
    let lit = content.overlay { content.blendMode(.screen) }.overlay { if scene.content.object == nil { marks.view } }
    return AnyView(content.overlay { lit.mask { band }.blendMode(.sourceAtop) }.compositingGroup())
  }

  private var band: some View {
    let canvas = scene.canvasSize.diagonal
    // On a whole page of stone or wood, a narrow, bright band would be a stripe.
    let spread = scene.fillsPage ? 2.2 : 1
    let width = spread * (0.22 * sqrt(canvas.x * canvas.y) + 0.06 * canvas.x)
    let strength = min(progress, 1 - progress).share(of: 0...0.12).eased / spread
    let colors = [0, 0.15, 0.6, 1, 1, 0.6, 0.15, 0].map { Color.white.opacity($0 * strength) }
    let place = (progress + progress.eased) / 2 - 0.5
    return LinearGradient(colors: colors, startPoint: .leading, endPoint: .trailing)
      .frame(width: width, height: 3 * canvas.max()).rotationEffect(.degrees(20))
      .offset(x: place * (canvas.x + 0.3 * canvas.y))
  }
}

extension Double {
  fileprivate func share(of span: ClosedRange<Double>) -> Double {
    ((self - span.lowerBound) / (span.upperBound - span.lowerBound)).clamped(to: 0...1)
  }

  fileprivate var eased: Double { self * self * (3 - 2 * self) }
}
