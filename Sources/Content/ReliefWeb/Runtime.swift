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
    func text(_ file: String) -> String { Minifier.stripped(Assets.text("web/" + file) ?? "") }
    let files = Set(Self.layerShaders + Self.solidShaders + Self.fieldShaders).sorted()
    let all = Array(Lighting.all) + Array(Baking.all) + [(key: "finestGroove", value: Float(Cutout.finestGroove))]
    let literals = Dictionary(uniqueKeysWithValues: all.map { ($0[...], $1 < 0 ? "(\($1))" : "\($1)") })
    // The constants are written in place. A shader has only their names, and a script has `numbers.` before those.
    let sources = files.map { Minifier.tokens(of: text($0)).map { literals[$0] ?? String($0) }.joined() }
    let script = Self.scripts.map(text).joined().replacing(/numbers\.(\w+)/) { literals[$0.1] ?? String($0.0) }
    let small = Minifier.renamed(script: script + "return define;", shaders: sources, keeping: text("types.d.ts"))
    code = small.script.replacing(";}", with: "}").replacing(/([^\w.])0\./) { $0.1 + "." }
    shaders = Dictionary(uniqueKeysWithValues: zip(files, small.shaders))
    hash = (code + small.shaders.joined()).utf8.reduce(0) { $0 &* 31 &+ UInt32($1) }
  }

  func shaders(_ files: Set<String>) -> JSONOutput { .members(files.sorted().map { ($0, .string(shaders[$0] ?? "")) }) }
}
