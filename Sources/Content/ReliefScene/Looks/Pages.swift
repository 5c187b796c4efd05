import ReliefImage
import ReliefSystem

/// What a user puts behind a scene.
package enum Background: Equatable, Sendable {
  case color(SceneColor)
  case picture(String)

  /// A colour, or else a picture's path.
  package init(parsing text: String) throws(ReliefError) {
    do {
      self = .color(try SceneColor(parsing: text))
    } catch {
      let isPath = text.contains("/") || Files.suffix(of: text).wholeMatch(of: /[a-z][a-z0-9]{1,3}/) != nil
      guard isPath || Files.exists(text) else { throw error }
      self = .picture(
        Files.absolute(Files.name(of: text), from: Files.resolved(Files.folder(of: text)) ?? Files.folder(of: text)))
    }
  }
}

extension SceneDocument {
  /// Whether its page is one that no look brings.
  package var hasChosenPage: Bool {
    wallpaper?.file != nil || !Look.allCases.contains { $0.pages.contains(background) }
  }

  package mutating func choose(_ background: Background) throws(ReliefError) {
    let before = content(on: self.background)
    switch background {
    case .color(let color): (self.background, wallpaper) = (color, nil)
    case .picture(let path):
      _ = try Artwork.load(path, mask: .alpha)
      wallpaper = .file(path)
    }
    // A slab or a halo needs more room than the artwork itself.
    if layout.canvas != .exact && before != content(on: self.background) { try refit() }
  }

  /// Takes the look's own page: for artwork in its own colours, the first that it shows on.
  package mutating func takePage(of look: Look) {
    let palette = content.fill == .original ? content.palette : nil
    background = palette?.bestPage(of: look.pages, color: \.color.rgba) ?? look.pages[0]
    wallpaper = look.wallpaper
  }

  /// The content as it is drawn on a colour. Stone, wood and paper are their own page, and a slab on any other.
  package func content(on color: SceneColor) -> SceneNode {
    var node = content
    if let look = node.look, look.fillsPage, wallpaper == nil, color == look.pages[0] { node.object?.fillsPage = true }
    // A bare mirror would be lost among the details of a photograph.
    if wallpaper?.file != nil, node.plate == nil, let object = node.object, object.plate == nil {
      node.object?.hasHalo = object.pieces.allSatisfy { $0.finish.clarity == 0 }
    }
    return node
  }
}
