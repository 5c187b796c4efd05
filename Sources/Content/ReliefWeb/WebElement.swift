import ReliefGraphics
import ReliefScene
import ReliefSystem

/// A scene as a script that defines a custom element, or as a whole page.
package struct WebElement {
  private let path: String
  private let tag: String
  /// The element as it is written in a page.
  private let markup: String
  private let scene: WebScene

  /// `advance` is told the share that is done. It may throw to stop the work.
  package init(
    _ source: WebSource, file path: String, settings: SceneExport,
    advance: (Double) throws(ReliefError) -> Void = { _ in }
  ) throws(ReliefError) {
    self.path = path
    tag = try SceneExport.checked(tag: settings.tag ?? SceneExport.tag(for: Files.stem(of: path)))
    let track = settings.track == .element ? "" : " track=\"\(settings.track)\""
    markup = "<\(tag)\(settings.idle ? " idle" : "")\(track)></\(tag)>"
    scene = try WebScene(source, name: Files.stem(of: path), advance: advance)
  }

  /// Writes a page, or for a name that ends in ".js" a script and its types.
  /// - Returns: For a script, the lines to paste into a page.
  package func write() throws(ReliefError) -> String? {
    guard Files.suffix(of: path) == "js" else {
      try AtomicFile.write(page, to: path)
      return nil
    }
    // Both are opened first, so that if one cannot be written, neither is.
    let files = try [(AtomicFile(path), script), (AtomicFile(path.dropLast("js".count) + "d.ts"), types)]
    for (file, text) in files { try file.write(Array(text.utf8)) }
    for (file, _) in files { try file.commit() }
    return usage
  }

  /// The style gives the element the box that it will have once it is defined, so that nothing moves then.
  private var usage: String {
    let address = Files.name(of: path).utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = character.isASCII && (character.isLetter || character.isNumber || "-_.".contains(character))
      return isPlain ? String(character) : "%" + String(256 + Int(byte), radix: 16, uppercase: true).dropFirst()
    }
    let (width, height) = (scene.size.width.literal, scene.size.height.literal)
    let box = "display:grid;grid:0/minmax(0,\(width)px);aspect-ratio:\(width)/\(height)"
    return """
      <script src="\(address.joined())" defer></script>
      <style>:where(\(tag):not(:defined,[hidden])){\(box)}</style>
      \(markup)
      """
  }

  /// It is all ASCII, so it works whatever the encoding of the page that loads it. On a server it does nothing.
  private var script: String {
    let runtime = Runtime.shared
    // Exports with the same runtime share one copy of it, and so one WebGL context and one motion source.
    return """
      // Made with Relief.
      if (globalThis.document && globalThis.createImageBitmap) (window[Symbol.for("relief \(runtime.hash)")] ||= (() => {
      \(runtime.code)
      })())(\(runtime.shaders(scene.shaders).compactText),
      \(Self.inert(.string(tag))), \(Self.inert(scene.json)));

      """
  }

  private var types: String {
    (Assets.text("web/element.d.ts.txt") ?? "").replacing("relief-tag", with: tag)
  }

  private var page: String {
    let title = scene.label.unicodeScalars.prefix(100).map {
      "<>&".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
    }
    let levels = (scene.background.rgb * 255).rounded(.toNearestOrEven)
    let background = SceneColor(rgb: UInt32((levels * [65_536, 256, 1]).sum()))
    // The element paints its own background. An opaque one is also the page's, so that it never flashes white.
    let paint = "; background: \(background); color: \(background.ink)"
    return """
      <!doctype html>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(title.joined())</title>
      <link rel="icon" href="data:,">
      <style>
      html, body { height: 100%; margin: 0\(scene.background.alpha == 1 ? paint : "") }
      \(tag) { width: 100%; height: 100% }
      </style>
      \(markup)
      <noscript>\(title.joined())</noscript>
      <script>
      \(script)</script>

      """
  }

  /// JSON that cannot end the script element that it is in.
  private static func inert(_ json: JSONOutput) -> String {
    var bytes: [UInt8] = []
    for unit in json.compactText.utf16 {
      let isPlain = unit < 127 && unit != UInt8(ascii: "<")
      bytes += isPlain ? [UInt8(unit)] : Array(("\\u" + String(0x10000 + Int(unit), radix: 16).dropFirst()).utf8)
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
