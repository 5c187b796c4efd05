import ReliefGraphics
import ReliefMotion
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
    func turn(by degrees: Double) {
      var rotation = SceneRotation(degrees: TiltNumber(base: degrees), axis: [0, 1, 0])
      rotation.perspective = 0.25
      if degrees != 0 { scene.content.rotations.insert(rotation, at: 0) }
    }
    var crossing = 0.0
    switch motion {
    case .sway: break
    case .sweep: crossing = phase.share(of: 0.08...0.58)
    case .spin:
      // It lingers on its front, and its back bears the same design. Exactly edge on, nothing could be drawn.
      let degrees = 360 * phase - 45 * sin(2 * .pi * phase)
      turn(by: remainder(degrees, 180).clamped(to: -88...88))
    case .reveal:
      turn(by: -70 * pow(1 - phase.share(of: 0...0.65), 2.5))
      let opacity = phase.share(of: 0...0.22).eased
      let own = scene.content.opacity
      scene.content.opacity = TiltNumber(base: own.base * opacity, roll: own.roll * opacity, pitch: own.pitch * opacity)
      crossing = phase.share(of: 0.45...0.9)
    }
    let glint = Glint(on: scene, progress: crossing)
    return scene.page(on: matte ?? scene.background, through: { 0 < crossing && crossing < 1 ? glint.over($0) : $0 })
  }
}

/// A slanted band of light on its way across a scene. It changes no pixel's alpha, and no pixel outside it.
private struct Glint {
  let scene: SceneDocument
  let progress: Double

  init(on scene: SceneDocument, progress: Double) {
    self.scene = scene
    self.progress = progress
  }

  func over(_ content: AnyView) -> AnyView {
    var marks = scene.flattened
    marks.content.changeAll { $0.fill = .color(SceneColor(.white, opacity: 0.3)) }
    marks.content.rotations = scene.content.rotations
    // A picture screened over itself is brighter where it was bright, and its shadows stay dark.
    let lit = content.overlay { content.blendMode(.screen) }.overlay { marks.view }
    return AnyView(content.overlay { lit.mask { band }.blendMode(.sourceAtop) }.compositingGroup())
  }

  private var band: some View {
    let canvas = (scene.size ?? Page.defaultSize).diagonal
    let width = 0.22 * sqrt(canvas.x * canvas.y) + 0.06 * canvas.x
    let strength = min(progress, 1 - progress).share(of: 0...0.12).eased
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
