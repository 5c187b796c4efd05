import ReliefGraphics
import ReliefImage
import ReliefSystem
import ReliefText

extension SceneNode {
  /// Changes the path of every image and font file, here and further in.
  fileprivate mutating func replaceFiles(_ change: (String) -> String) {
    if case .image(let path, let mask) = kind { kind = .image(path: change(path), mask: mask) }
    if let path = font.file.map(change) { font.family = FontCatalog.isFile(path) ? path : "./" + path }
    for index in children.indices { children[index].replaceFiles(change) }
  }
}

extension SceneDocument {
  /// Changes the path of every image and font file.
  package mutating func replaceFiles(_ change: (String) -> String) {
    content.replaceFiles(change)
    if let path = wallpaper?.file { wallpaper = .file(change(path)) }
  }

  /// The images and font files that the scene draws from, each once.
  package var files: [String] {
    var paths: Set<String> = []
    var copy = self
    copy.replaceFiles { paths.insert($0).memberAfterInsert }
    return paths.sorted()
  }

  /// Those of its files that are not where the scene says.
  package var missingFiles: [String] { files.filter { !Files.exists($0) } }

  /// What to draw while files are missing: a grey plate for artwork, and the usual font for a font file.
  package func withPlaceholders(for missing: [String]) -> SceneDocument {
    guard !missing.isEmpty else { return self }
    var shown = self
    if wallpaper?.file.map(missing.contains) == true { shown.wallpaper = nil }
    shown.content.changeAll { node in
      if node.font.file.map(missing.contains) == true { node.font.family = nil }
      guard case .image(let path, _) = node.kind, missing.contains(path) else { return }
      let side = min(node.width ?? .infinity, node.height ?? .infinity)
      if side.isFinite { (node.width, node.height) = (node.width ?? side, node.height ?? side) }
      node.kind = .rectangle(cornerRadius: side.isFinite ? side / 12 : 0)
      node.fill = .color(SceneColor(rgb: 0xC7C7CC))
    }
    return shown
  }

  /// What was left out in reading the scene's artwork, each once.
  package var warnings: [ReliefError] {
    var warnings: [ReliefError] = []
    func collect(_ node: SceneNode) {
      if case .image(let path, let mask) = node.kind, let artwork = try? Artwork.load(path, mask: mask) {
        warnings += artwork.warnings.filter { !warnings.contains($0) }
      }
      node.children.forEach(collect)
    }
    collect(content)
    return warnings
  }

  /// Opens every image, symbol and font, and says which key names the first that fails.
  package func checkResources(file: String) throws(ReliefError) {
    var families: Set<String?> = []

    func check(_ place: @autoclosure () -> KeyPathText, _ open: () throws(ReliefError) -> Any) throws(ReliefError) {
      do { _ = try open() } catch {
        let cause = [error.file, error.place, error.cause].compactMap { $0 }.joined(separator: ": ")
        throw ReliefError(file: file, place: place().description, cause, fix: error.fix)
      }
    }

    func visit(_ node: SceneNode, at place: KeyPathText, family inherited: String?) throws(ReliefError) {
      let family = node.font.family ?? inherited
      var needsFont = node.font.family != nil
      switch node.kind {
      case .text: needsFont = true
      case .symbol(let name): try check(place["name"]) { () throws(ReliefError) in try Symbols.figure(named: name) }
      case .image(let path, let mask):
        try check(place["path"]) { () throws(ReliefError) in try Artwork.load(path, mask: mask) }
      default: break
      }
      if needsFont && families.insert(family).inserted {
        let font = FontDescription(family: family, size: SceneFont.defaultSize)
        try check(family == nil ? place : place["font"]["family"]) { () throws(ReliefError) in
          try Typesetter.layout("a", font: font, width: .infinity, alignment: 0)
        }
      }
      for (index, child) in node.children.enumerated() {
        try visit(child, at: place["children"][index], family: family)
      }
    }

    if let path = wallpaper?.file {
      try check(KeyPathText()["wallpaper"]) { () throws(ReliefError) in try Artwork.load(path, mask: .alpha) }
    }
    try visit(content, at: KeyPathText()["content"], family: nil)
  }
}
