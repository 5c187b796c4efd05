import ReliefKernelTypes
import ReliefParts
import ReliefRaster
import ReliefScene

/// The scripts and shaders of Assets/web, made small.
struct Runtime {
  static let shared: Runtime = Runtime()

  /// An export has only the shaders that it draws with: those of any layer, of a lone solid, and of a height field.
  static let layerShaders: [String] = ["quad.vert", "plane.glsl", "blur.frag", "group.frag", "fill.glsl", "layer.frag"]
  static let solidShaders: [String] = ["light.glsl", "sides.glsl", "sky.frag", "solid.frag"]
  static let fieldShaders: [String] = ["light.glsl", "skyline.frag", "field.frag"]
  private static let scripts: [String] = [
    "motion.js", "grid.js", "gpu.js", "outline.js", "sprite.js", "carving.js", "grain.js", "field.js", "stack.js",
    "painter.js", "element.js",
  ]

  /// Statements that end by giving the function `define`.
  let code: String
  /// The same for two exports only if they can share one copy.
  let hash: UInt32
  private let shaders: [String: String]

  private init() {
    func text(_ file: String) -> String { Assets.text("web/" + file) ?? "" }
    let files = Set(Self.layerShaders + Self.solidShaders + Self.fieldShaders).sorted()
    let sources = files.map(text).map(Minifier.stripped)
    let body = Self.scripts.map(text).map(Minifier.stripped).joined()
    let used = Set(Minifier.tokens(of: body + sources.joined()))
    let all =
      Array(Lighting.all) + Array(Baking.all) + [(key: "finestGroove", value: Float(Cutout.finestGroove))]
    let named = all.filter { used.contains($0.key[...]) }
    let script =
      "const numbers={" + named.map { "\($0.key):\($0.value)" }.joined(separator: ",") + "};\(body)return define;"
    let constants = "uniform float " + named.map(\.key).joined(separator: ",") + ";"
    let minifier = Minifier(sources: [script, constants] + sources, keeping: text("types.d.ts") + "define")
    code = minifier.renaming(script).replacing(";}", with: "}")
    shaders = Dictionary(uniqueKeysWithValues: zip(files, sources.map(minifier.renaming)))
    hash = (script + sources.joined()).utf8.reduce(0) { $0 &* 31 &+ UInt32($1) }
  }

  func shaders(_ files: Set<String>) -> JSONOutput { .members(files.sorted().map { ($0, .string(shaders[$0] ?? "")) }) }
}
