import Foundation
import TestSupport
import Testing

@Suite struct SlowManualTests {
  /// Flat, so that any shades in its picture come from the carving.
  let logo = """
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="teal"/>\
    <path d="M2 2h4v4H2z" fill="orange"/></svg>
    """

  /// Each Swift example becomes a program in a new package, which takes Relief from a git repository by its URL.
  /// They run after that repository and its checkout are gone.
  @Test func theSwiftExamplesBuildAndRunInAnotherPackage() throws {
    let pages =
      ["README.md"] + (try FileManager.default.contentsOfDirectory(atPath: Project.root + "/docs")).map { "docs/" + $0 }
    let examples = try pages.filter { $0.hasSuffix(".md") }.flatMap { page in
      try String(contentsOfFile: "\(Project.root)/\(page)", encoding: .utf8).components(separatedBy: "```swift\n")
        .dropFirst()
        .map { $0.components(separatedBy: "```")[0] }
    }
    #expect(examples.count >= 3)

    let scratch = try ScratchFolder()
    let publish = """
      mkdir "$1/relief" && cp -a Package.swift Sources Tests Assets "$1/relief" && cd "$1/relief" && git init -qb main \
        && git add . && git -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false commit -qm Publish
      """
    try #require(try run(["sh", "-c", "cd \"$0\" && " + publish, Project.root, scratch.path]).status == 0)
    for (index, example) in examples.enumerated() {
      try FileManager.default.createDirectory(
        atPath: scratch["demo/Sources/Demo\(index)"], withIntermediateDirectories: true)
      try scratch.write("demo/Sources/Demo\(index)/main.swift", example)
    }
    let manifest = """
      // swift-tools-version: 6.3
      import PackageDescription
      let package = Package(
        name: "Demo", dependencies: [.package(url: "file://\(scratch["relief"])", branch: "main")],
        targets: (0..<\(examples.count)).map {
          .executableTarget(name: "Demo\\($0)", dependencies: [.product(name: "Relief", package: "relief")])
        })
      """
    try scratch.write("demo/Package.swift", manifest)
    let build = try run(
      ["nice", "swift", "build", "--package-path", scratch["demo"], "--cache-path", scratch["cache"]], seconds: 3000)
    try #require(build.status == 0, "\(build.output)\(build.errors)")

    for folder in ["relief", "demo/.build/checkouts"] {
      try FileManager.default.removeItem(atPath: scratch[folder])
    }

    let desktop = try X11Desktop()
    for (index, example) in examples.enumerated() {
      let home = try ScratchFolder()
      try home.write("logo.svg", logo)
      let own: [String: String?] = ["HOME": home.path, "XDG_CONFIG_HOME": nil]
      let child = try Child(
        ["env", "-C", home.path, scratch["demo/.build/debug/Demo\(index)"]],
        environment: desktop.environment.merging(own) { $1 })
      if example.contains("Window") {
        #expect(
          try eventually {
            try desktop.press(["s"])
            return !child.output.isEmpty
          })
        try desktop.press(["q"])
      }
      #expect(child.wait().status == 0, "\(child.errors)")
      let written = try FileManager.default.subpathsOfDirectory(atPath: home.path)
      let picture = try Snapshot(home[try #require(written.first { $0.hasSuffix(".png") })])
      #expect(Set((0..<picture.height).map { picture[picture.width / 2, $0] }).count > 10)
    }
  }
}
