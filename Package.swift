// swift-tools-version: 6.3

import CompilerPluginSupport
import PackageDescription

/// Options of the compiler's front end, for a debug build.
func debugging(with options: String...) -> SwiftSetting {
  .unsafeFlags(options.flatMap { ["-Xfrontend", $0] }, .when(configuration: .debug))
}

/// Spares the compiler from indexing the system's modules and from checking its own output.
let lean: [SwiftSetting] = [
  .unsafeFlags(["-index-ignore-system-modules"]), debugging(with: "-disable-llvm-verify", "-sil-verify-none"),
]

/// Lets a debug build inline across files, as a release build does. Few variables outlive that, so a debugger is
/// given only the lines, and loops are left for LLVM to unroll, which it does far sooner.
let wholeModule: [SwiftSetting] = [
  .unsafeFlags(
    ["-whole-module-optimization", "-disable-batch-mode", "-num-threads", "2"], .when(configuration: .debug)),
  debugging(with: "-gline-tables-only", "-sil-unroll-threshold", "0"),
]

/// Pixel loops are a hundred times slower unoptimised, so they are optimised in debug builds too. That trebles the
/// time that a module takes to compile, so it is only for those that have such loops, or that read large files.
/// A release build leaves out the checks for overlapping access, which the tests have been through.
let optimised: [SwiftSetting] =
  [
    .unsafeFlags(["-O"], .when(configuration: .debug)),
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release)),
  ] + wholeModule

/// The kernels check nothing: the planner has made every index safe, and the address sanitizer holds it to that.
let unchecked: [SwiftSetting] = [.unsafeFlags(["-Ounchecked", "-enable-builtin-module"])] + wholeModule

#if arch(x86_64)
  let avx2: [SwiftSetting] = [.define("AVX2"), .unsafeFlags(["-Xcc", "-march=haswell", "-target-cpu", "haswell"])]
#else
  let avx2: [SwiftSetting] = []
#endif

func module(_ name: String, uses: [Target.Dependency], _ settings: [SwiftSetting] = []) -> Target {
  .target(name: name, dependencies: uses, swiftSettings: settings)
}

func tests(_ name: String, uses: [Target.Dependency], exclude: [String] = [], _ settings: [SwiftSetting] = []) -> Target
{
  .testTarget(name: name, dependencies: uses + ["TestSupport"], exclude: exclude, swiftSettings: settings)
}

/// Puts targets in a layer's folder.
func layer(_ folder: String, _ targets: [Target]) -> [Target] {
  for target in targets { target.path = "Sources/\(folder)/\(target.name)" }
  return targets
}

// Each target imports only those above it.
let cLibraries: [Target] = [
  .systemLibrary(name: "CSDL", providers: [.apt(["libsdl2-dev", "libsdl2-ttf-dev"])]),
  .systemLibrary(name: "CX11", providers: [.apt(["libx11-dev"])]),
  .systemLibrary(name: "CFontconfig", providers: [.apt(["libfontconfig-dev"])]),
  .systemLibrary(name: "CHarfBuzz", pkgConfig: "freetype2", providers: [.apt(["libharfbuzz-dev", "libfreetype-dev"])]),
  .systemLibrary(name: "CWebP", providers: [.apt(["libwebp-dev"])]),
  .systemLibrary(name: "CJPEG", providers: [.apt(["libjpeg-dev"])]),
  .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
  .target(name: "CICU", linkerSettings: [.linkedLibrary("icuuc")]),
  .systemLibrary(name: "CXML", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"])]),
  // GIO's headers lie beside GObject's. Its own pkg-config file has a flag that SwiftPM refuses.
  .systemLibrary(name: "CGLib", pkgConfig: "gobject-2.0", providers: [.apt(["libglib2.0-dev"])]),
  .systemLibrary(name: "CCairo", providers: [.apt(["libcairo2-dev"])]),
  // librsvg, gdk-pixbuf and poppler are opened on first use, and pkg-config would link them.
  .target(
    name: "CDecoders", dependencies: ["CGLib"],
    cSettings: [
      .unsafeFlags(["librsvg-2.0", "gdk-pixbuf-2.0", "poppler/glib", "cairo"].map { "-I/usr/include/" + $0 })
    ],
    linkerSettings: ["png16", "jpeg", "webp", "webpdemux", "lcms2"].map { .linkedLibrary($0) }),
  .target(name: "CAssets"),
  .target(name: "CSymbols"),
  .target(name: "CProcessor"),
  .systemLibrary(name: "CMalloc"),
]

let engine: [Target] = [
  module("ReliefSystem", uses: ["CGLib", "CMalloc"]),
  module("ReliefGraphics", uses: ["ReliefSystem"], optimised),
  module("ReliefMotion", uses: ["ReliefSystem"], optimised),
  module("ReliefKernelTypes", uses: [], optimised),
  module("ReliefKernels", uses: ["ReliefKernelTypes"], unchecked),
  module("ReliefKernelsAVX2", uses: ["ReliefKernelTypes"], unchecked + avx2),
  module("ReliefRaster", uses: ["ReliefGraphics", "ReliefKernels", "ReliefKernelsAVX2", "CProcessor"], optimised),
  module("ReliefParts", uses: ["ReliefGraphics"], optimised),
  module(
    "ReliefText", uses: ["ReliefGraphics", "CSDL", "CFontconfig", "CHarfBuzz", "CICU", "CCairo", "CSymbols"], optimised),
  module("ReliefImage", uses: ["ReliefText", "CDecoders", "CXML", "CZlib"], optimised),
  module("ReliefUI", uses: ["ReliefMotion", "ReliefParts", "ReliefText", "ReliefImage"]),
  module("ReliefPNG", uses: ["ReliefRaster", "ReliefMotion", "CZlib"], optimised),
  module("ReliefInput", uses: ["ReliefMotion", "CSDL"]),
  module("ReliefWindow", uses: ["ReliefUI", "ReliefPNG", "ReliefInput", "CX11"]),
]

let library: [Target] = [
  .macro(name: "ReliefMacros"),
  module("Relief", uses: ["ReliefWindow", "ReliefMacros"]),
]

let content: [Target] = [
  module("ReliefWriters", uses: ["ReliefPNG", "CJPEG", "CWebP"], optimised),
  module("ReliefScene", uses: ["ReliefUI", "ReliefRaster", "CAssets"], optimised),
  module("ReliefWeb", uses: ["ReliefScene", "CWebP"], optimised),
  module("ReliefMesh", uses: ["ReliefPNG"], optimised),
  module("ReliefExport", uses: ["ReliefWeb", "ReliefWriters", "ReliefMesh"]),
]

let webLibrary: [Target] = [module("ReliefElement", uses: ["Relief", "ReliefWeb"])]

let app: [Target] = [
  module("ReliefStudio", uses: ["ReliefWindow", "ReliefExport"]),
  .executableTarget(name: "ReliefCommand", dependencies: ["ReliefStudio"]),
]

let checks: [Target] = [
  .executableTarget(name: "CardBenchmark", dependencies: ["Relief"], path: "Tests/Benchmarks/Card"),
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  tests("SystemTests", uses: ["ReliefSystem"]),
  tests("MotionTests", uses: ["ReliefMotion"], exclude: ["Frozen", "broad.py"]),
  // The reference renderer is slow enough as it is.
  tests("RasterTests", uses: ["ReliefRaster", "ReliefUI"], optimised),
  tests("TextTests", uses: ["ReliefText"], exclude: ["Fonts", "Frozen"]),
  tests("ImageTests", uses: ["ReliefImage", "ReliefParts", "ReliefWriters"]),
  tests("SceneTests", uses: ["ReliefScene"], exclude: ["Frozen"]),
  tests("ExportTests", uses: ["ReliefElement", "ReliefExport"]),
  tests("MeshTests", uses: ["ReliefExport"], exclude: ["measure.py"]),
  tests("GamepadTests", uses: ["ReliefInput"]),
  tests("StudioTests", uses: ["ReliefStudio"]),
  tests("LibraryTests", uses: ["Relief", "ReliefScene"]),
  tests("CommandTests", uses: ["ReliefCommand"]),
  tests("WindowTests", uses: ["ReliefCommand", "Relief"], exclude: ["Programs", "Scripts"]),
]

let targets: [Target] =
  layer("C", cLibraries) + layer("Engine", engine) + layer("Library", library) + layer("Content", content)
  + layer("Library", webLibrary) + layer("App", app) + checks

// SwiftPM recompiles a target only when one that it names has changed. Code from further up is inlined too, so
// without naming all of it, a rebuild after an edit can link stale code into a program that crashes.
var reach: [String: [String]] = [:]
for target in targets {
  var names: Set<String> = []
  for case .byNameItem(let name, _) in target.dependencies { names.formUnion([name] + reach[name, default: []]) }
  reach[target.name] = names.sorted()
  // A test target that names a macro would link it, rather than run it.
  if target.isTest { names.remove("ReliefMacros") }
  target.dependencies = names.sorted().map { .byName(name: $0) }
}

for target in targets where !cLibraries.contains(where: { $0 === target }) {
  target.swiftSettings = (target.swiftSettings ?? []) + lean
}

let package: Package = Package(
  name: "Relief",
  products: [
    .library(name: "Relief", targets: ["Relief"]), .library(name: "ReliefElement", targets: ["ReliefElement"]),
    .executable(name: "relief", targets: ["ReliefCommand"]),
  ],
  targets: targets)
