import ReliefGraphics
import ReliefRaster
import ReliefScene
import ReliefSystem

/// A scene as a script that defines a custom element, or as a whole page.
package struct WebElement {
  private static let scripts: [String] = [
    "motion.js", "gpu.js", "field.js", "sprite.js", "solids.js", "stack.js", "painter.js", "element.js",
  ]
  private static let shaders: [String] = [
    "quad.vert", "blur.frag", "group.frag", "plane.glsl", "layer.frag", "page.frag", "sides.glsl", "sky.frag",
    "light.glsl", "solid.glsl",
  ]

  private let name: String
  private let scene: WebScene

  package init(_ scene: WebScene, file path: String) {
    name = Self.name(for: path)
    self.scene = scene
  }

  /// What to paste into a page, for the script at `path`.
  package static func usage(of path: String) -> String {
    let address = Files.name(of: path).utf8.map { byte in
      let character = Character(Unicode.Scalar(byte))
      let isPlain = character.isASCII && (character.isLetter || character.isNumber || "-_.".contains(character))
      return isPlain ? String(character) : "%" + String(256 + Int(byte), radix: 16, uppercase: true).dropFirst()
    }
    return "<script src=\"\(address.joined())\" defer></script>\n<\(name(for: path))></\(name(for: path))>"
  }

  /// It is all ASCII, so it works whatever the encoding of the page that loads it.
  package var script: String {
    let lighting = "const float " + Lighting.all.map { "\($0)=\($1)" }.joined(separator: ",") + ";"
    let shaders =
      JSONOutput.members(Self.shaders.map { ($0, .string(Self.code(of: $0))) }) + ["lighting": .string(lighting)]
    let runtime = "const shaders = \(shaders.compactText);\n" + Self.scripts.map(Self.code).joined(separator: "\n")
    // Exports with the same runtime share one copy of it, and so one WebGL context and one motion source.
    let hash = runtime.utf8.reduce(UInt32(0)) { $0 &* 31 &+ UInt32($1) }
    return """
      // Made with Relief.
      (window[Symbol.for("relief \(hash)")] ||= (() => {
      \(runtime)
      return define;
      })())(\(Self.inert(.string(name))), \(Self.inert(scene.json)));

      """
  }

  package var page: String {
    let title = scene.label.unicodeScalars.prefix(100).map {
      "<>&".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0)
    }
    let background = (scene.background.rgb * 255).rounded(.toNearestOrEven)
    // The element paints its own background. An opaque one is also the page's, so that it never flashes white.
    let paint = "; background: rgb(\(Int(background.x)) \(Int(background.y)) \(Int(background.z)))"
    return """
      <!doctype html>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(title.joined())</title>
      <link rel="icon" href="data:,">
      <style>
      html, body { height: 100%; margin: 0\(scene.background.alpha == 1 ? paint : "") }
      \(name) { width: 100%; height: 100% }
      </style>
      <\(name)></\(name)>
      <noscript>\(title.joined())</noscript>
      <script>
      \(script)</script>

      """
  }

  /// "My Logo.js" gives "relief-my-logo". HTML allows the letters of any script from "À" on.
  private static func name(for path: String) -> String {
    let kinds: Set<Unicode.GeneralCategory> = [.lowercaseLetter, .otherLetter, .modifierLetter, .decimalNumber]
    let words = Files.stem(of: path).lowercased().unicodeScalars.split {
      !kinds.contains($0.properties.generalCategory) || (0x80..<0xC0).contains($0.value)
        || (0x2000..<0x2070).contains($0.value)
    }
    return "relief-" + (words.isEmpty ? "scene" : words.map(String.init).joined(separator: "-"))
  }

  /// A file of the runtime without its comments, imports, exports and needless spaces. Strings lose such spaces too.
  private static func code(of file: String) -> String {
    func isWord(_ character: Character?) -> Bool { character?.isLetter == true || character?.isNumber == true }
    let text = (Assets.text("web/" + file) ?? "").replacing(/(?s)\/\*\*.*?\*\//, with: "")
    var code = ""
    for line in text.split(separator: "\n") {
      let words = line.trimmingPrefix("export ").split(separator: " ")
      guard let first = words.first, first != "//", first != "import" else { continue }
      if first.hasPrefix("#") { code += "\n" }
      for word in words {
        code += isWord(code.last) && isWord(word.first) || code.last == "-" && word.first == "-" ? " " + word : word
      }
      if first.hasPrefix("#") { code += "\n" }
    }
    return code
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
