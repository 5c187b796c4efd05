import ReliefImage
import ReliefSystem

/// Where a scene comes from. Loading may be slow, and may be done on any thread.
package enum SceneSource: Equatable, Sendable {
  case builtIn(BuiltInScene)
  case sceneFile(String)
  case artwork(String)
  /// `font` is a family or a font file.
  case text(String, font: String?)

  /// A built-in scene's name, or the path of a scene file or of artwork.
  /// - Parameters:
  ///   - name: What the user typed.
  ///   - otherWords: What else a word that is neither might have been meant as.
  package init(named name: String, otherWords: [String] = []) throws(ReliefError) {
    let names = BuiltInScene.allCases.map(\.rawValue)
    if let scene = Spelling.match(name, in: names).flatMap(BuiltInScene.init) {
      self = .builtIn(scene)
    } else if name.contains("/") || name.contains(".") || Files.exists(name) {
      self.init(path: name)
    } else {
      let nearest = Spelling.nearest(to: name, in: names + otherWords)
      throw ReliefError(
        "there is no built-in scene or file called \(name.quotedBriefly)",
        fix: Spelling.advice(for: name, in: nearest.map { [$0] } ?? names))
    }
  }

  /// A file is a scene if its name ends in ".json" or its text starts like JSON. Anything else is taken for artwork.
  package init(path: String) {
    self = Files.suffix(of: path) == "json" || Files.startsLikeJSON(path) ? .sceneFile(path) : .artwork(path)
  }

  /// The file that the user opened. A window watches this and the document's `files`.
  package var file: String? {
    switch self {
    case .sceneFile(let path), .artwork(let path): path
    case .builtIn, .text: nil
    }
  }

  /// Whether a look applies, and the studio opens at once.
  package var isArtwork: Bool {
    switch self {
    case .artwork, .text: true
    case .builtIn, .sceneFile: false
    }
  }

  /// A short name for titles and messages.
  package var title: String {
    switch self {
    case .builtIn(let scene): scene.rawValue
    case .sceneFile(let path), .artwork(let path): Files.name(of: path).printable
    case .text(let text, _): text.quotedBriefly
    }
  }

  /// Reads the scene, and opens every image, symbol and font in it, so that drawing it will not fail.
  /// - Parameters:
  ///   - artworkOptions: How artwork or a text is made into a scene.
  ///   - allowingMissingFiles: Whether a scene may have `missingFiles`. It must then be drawn with placeholders.
  package func load(_ artworkOptions: ArtworkOptions = ArtworkOptions(), allowingMissingFiles: Bool = false)
    throws(ReliefError) -> SceneDocument
  {
    var document: SceneDocument
    switch self {
    case .artwork(let path): return try artworkOptions.document(artwork: path)
    case .text(let text, let font): return try artworkOptions.document(text: text, font: font)
    case .builtIn(let scene): document = try scene.document()
    case .sceneFile(let path):
      guard let data = try Files.read(path, limit: Limits.sceneBytes) else { throw .oversizedScene(path) }
      document = try SceneDocument(parsing: data, file: path, folder: Files.home(of: path))
    }
    let missing = allowingMissingFiles ? document.missingFiles : []
    try document.withPlaceholders(for: missing).checkResources(file: file ?? title)
    try document.giveNamedLooks(missing: missing)
    return document
  }
}
