import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import ReliefUI
import ReliefWindow

/// What to export, and how.
struct ExportChoices {
  enum Kind {
    case picture, loop, web, code
  }

  enum Size: Equatable {
    /// One pixel to each point, up to 4,096 on the longer side.
    case canvas
    /// In pixels.
    case width(Double)
    /// A picture of a square canvas is written at each of `iconSides`.
    case icons
  }

  static let iconSides: [Double] = [64, 256, 512, 1024]

  var kind: Kind = .picture
  var suffixes: [Kind: String] = [.picture: "png", .loop: "gif", .web: "html", .code: "swift"]
  var size: Size = .canvas
  /// Without an extension. Empty names the files after the document.
  var name: String = ""
  var seconds: Double = Export.Orbit().seconds
  /// Nil is as far as a locked pose, or else the usual sway.
  var sway: Double?
  /// In bytes.
  var budget: Int?
  /// When the loop's preview began, while it is playing.
  var previewStart: Double?

  /// Pixels to a point, for each file.
  func scales(of document: SceneDocument, as kind: Kind) -> [Double] {
    let points = (document.size ?? Page.defaultSize).diagonal
    return switch size {
    case .width(let width): [width / points.x]
    case .icons where kind == .picture && points.x == points.y: Self.iconSides.map { $0 / points.x }
    case .canvas, .icons: [min(1, 4096 / points.max())]
    }
  }

  func pixels(of document: SceneDocument, scale: Double) -> Point {
    pointwiseMax(((document.size ?? Page.defaultSize).diagonal * scale).rounded(.toNearestOrEven), .one)
  }

  /// The name of each file. Pictures whose size was chosen say it, unless that would change a name that was typed.
  func fileNames(of document: SceneDocument, title: String, as kind: Kind) -> [String] {
    let suffix = suffixes[kind].map { SwiftDialect(rawValue: $0) == nil ? $0 : "swift" } ?? "png"
    var stem = String(name.unicodeScalars.prefix(60).map { $0 == "/" ? "-" : Character($0) }.drop { " .".contains($0) })
    if Files.suffix(of: stem) == suffix { stem = Files.stem(of: stem) }
    let scales = scales(of: document, as: kind)
    let saysSize = kind == .picture && (scales.count > 1 || stem.isEmpty && size != .canvas)
    if stem.isEmpty { stem = OutputFolder.exportName(title: title) }
    return scales.map {
      let pixels = pixels(of: document, scale: $0)
      return stem.printable + (saysSize ? "-\(pixels.x.literal)x\(pixels.y.literal)." : ".") + suffix
    }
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
