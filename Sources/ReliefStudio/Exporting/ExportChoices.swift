import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI

/// What to export, and how.
struct ExportChoices {
  enum Kind {
    case picture, loop, web, code
  }

  var kind: Kind = .picture
  var suffixes: [Kind: String] = [.picture: "png", .loop: "gif", .web: "html", .code: "swift"]
  /// In pixels. Nil is one to each point, up to 4,096 on the longer side.
  var width: Double?
  var seconds: Double = Export.Orbit().seconds
  /// Nil is as far as a locked pose, or else the usual sway.
  var sway: Double?
  /// In bytes.
  var budget: Int?
  /// When the loop's preview began, while it is playing.
  var previewStart: Double?

  func scale(of document: SceneDocument) -> Double {
    let points = (document.size ?? Page.defaultSize).diagonal
    return width.map { $0 / points.x } ?? min(1, 4096 / points.max())
  }

  func pixels(of document: SceneDocument) -> Point {
    pointwiseMax(((document.size ?? Page.defaultSize).diagonal * scale(of: document)).rounded(.toNearestOrEven), .one)
  }

  /// It circles through a locked pose.
  func orbit(lockedAt pose: Pose?) -> Export.Orbit {
    var orbit = Export.Orbit()
    orbit.seconds = seconds
    if let pose, pose != .rest { orbit.start = pose }
    if let sway { orbit.sway = sway }
    return orbit
  }
}
