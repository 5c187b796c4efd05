import ReliefExport
import ReliefScene

/// What an export is for, which decides the formats that are offered and the settings to start from.
enum Purpose: CaseIterable {
  case site, readme, video, icon, picture, print, code

  /// The format for a picture with a photograph in it, which would be many times as large as a PNG.
  static let photographic: String = "jpg"

  init(of format: Export.Format) {
    switch format.kind {
    case .web: self = .site
    case .loop: self = ["gif", "webp", "apng"].contains(format.name) ? .readme : .video
    case .icon: self = .icon
    case .picture: self = .picture
    case .print: self = .print
    case .code, .scene: self = .code
    }
  }

  var choice: Choice<Purpose> {
    switch self {
    case .site: Choice(self, "Site", "Live on a web site: it follows the pointer, and a phone's tilt.")
    case .readme: Choice(self, "README", "A small animation, for a README or a post.")
    case .video: Choice(self, "Video", "A clip to post, or to lay over others in an editor.")
    case .icon: Choice(self, "Icon", "Icons for a site or an app, each drawn for its size.")
    case .picture: Choice(self, "Picture", "A still picture.")
    case .print: Choice(self, "3D print", "A solid, for a printer, a cutter or a 3D program.")
    case .code: Choice(self, "Code", "Swift views, or a file for scripts that run Relief.")
    }
  }

  /// What it gives, for those who look for that.
  var note: String {
    switch self {
    case .site: "live"
    case .readme: "animated GIF"
    case .video: "MP4"
    case .icon: "every size"
    case .picture: "PNG, JPEG"
    case .print: "STL"
    case .code: "Swift"
    }
  }

  var formats: [Export.Format] { Export.Format.all.filter { Purpose(of: $0) == self } }

  /// Those that a document last exported with for this purpose, or else the usual ones.
  func settings(for document: SceneDocument) -> SceneExport {
    if Purpose(of: document.export.chosenFormat) == self { return document.export }
    var settings = document.exports.last { Purpose(of: $0.chosenFormat) == self } ?? usualSettings
    if self == .picture && document.wallpaper?.file != nil { settings.format = settings.format ?? Self.photographic }
    settings.file = nil
    settings.matte = settings.matte ?? document.export.matte
    return settings
  }

  private var usualSettings: SceneExport {
    var settings = SceneExport()
    // A PNG is saved as no format, so that a look at another purpose leaves nothing behind.
    settings.format = self == .picture ? nil : self == .site ? "js" : formats.first?.name
    if self == .readme { (settings.budget, settings.motion) = (1_000_000, .sweep) }
    return settings
  }
}
