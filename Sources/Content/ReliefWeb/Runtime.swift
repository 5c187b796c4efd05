import ReliefGraphics
import ReliefRaster
import ReliefScene

/// The scripts and shaders of Assets/web, made small.
enum Runtime {
  private static let scripts: [String] = [
    "motion.js", "gpu.js", "field.js", "sprite.js", "solids.js", "stack.js", "painter.js", "element.js",
  ]
  private static let shaders: [String] = [
    "quad.vert", "blur.frag", "group.frag", "plane.glsl", "layer.frag", "page.frag", "sides.glsl", "sky.frag",
    "light.glsl", "solid.glsl",
  ]

  /// Statements that end by giving the function `define`.
  static var code: String {
    let lighting = "const float " + Lighting.all.map { "\($0)=\($1)" }.joined(separator: ",") + ";"
    let shaders = JSONOutput.members(shaders.map { ($0, .string(code(of: $0))) }) + ["lighting": .string(lighting)]
    return "const shaders = \(shaders.compactText);\n\(scripts.map(code).joined(separator: "\n"))\nreturn define;"
  }

  /// A file of the runtime without its comments, imports, exports and needless spaces. Template strings lose those too.
  private static func code(of file: String) -> String {
    func isWord(_ character: Character?) -> Bool { character?.isLetter == true || character?.isNumber == true }
    let text = (Assets.text("web/" + file) ?? "").replacing(/(?s)\/\*\*.*?\*\//, with: "")
    var code = ""
    for line in text.split(separator: "\n") {
      let words = line.trimmingPrefix("export ").split(separator: " ")
      guard let first = words.first, first != "//", first != "import" else { continue }
      if first.hasPrefix("#") { code += "\n" }
      var isQuoted = false
      for word in words {
        let needsSpace = isWord(code.last) && isWord(word.first) || code.last == "-" && word.first == "-"
        code += isQuoted || needsSpace ? " " + word : word
        isQuoted = isQuoted != !word.count { $0 == "\"" }.isMultiple(of: 2)
      }
      if first.hasPrefix("#") { code += "\n" }
    }
    return code
  }
}
