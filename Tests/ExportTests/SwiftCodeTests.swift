import Foundation
import ReliefExport
import ReliefGraphics
import ReliefMotion
import ReliefScene
import ReliefSystem
import TestSupport
import Testing

@Suite struct SwiftCodeTests {
  @Test func theCodeIsSpeltAsInSwiftUI() throws {
    var document = try BuiltInScene.peek.document()
    document.size = Size(width: 1200, height: 1700)
    #expect(
      document.swiftCode(named: "my peek") == """
        import Relief

        /// Made for 1200 × 1700 points, on a background of `.white`.
        struct MyPeekView: View {
          @Motion private var motion

          var body: some View {
            VStack {
              Text("?")
              Image(systemName: "arrow.down.message.fill")
            }
            .font(.system(size: 600, weight: .bold))
            .foregroundStyle(
              .blue.gradient
                .shadow(.inner(color: .black, radius: 10, x: -20 * motion.x, y: -20 * motion.y))
            )
            .rotation3DEffect(.degrees(20 * motion.x), axis: (x: 0, y: 1, z: 0))
            .rotation3DEffect(.degrees(20 * motion.y), axis: (x: -1, y: 0, z: 0))
          }
        }

        """)
  }

  @Test(arguments: [("3d", "Scene3dView"), ("any", "SceneAnyView"), ("ロゴ", "SceneView"), ("LogoView", "LogoView")])
  func anyFileNameGivesAUsableTypeName(name: String, type: String) throws {
    #expect(try BuiltInScene.still.document().swiftCode(named: name).contains("struct \(type): View {"))
  }

  @Test func theCodeCompilesAndDrawsTheSamePixels() throws {
    let scratch = try ScratchFolder()
    let awkward =
      "\u{301}\"q\" \\(1 + 1), \\n \"\"\"# ([*a*\r\n\tב\u{202E}%d\u{2028}// 😀\u{0}"
      + String(repeating: ", (x", count: 20) + "\\"
    let shadow = SceneShadow(
      .drop, color: SceneColor(base: .hex(0x1234_5678), opacity: 0.3), radius: 1.5,
      offset: TiltPoint(x: TiltNumber(base: -1, roll: 2, pitch: -3), y: TiltNumber(base: 1e-5, roll: -1, pitch: 0.1)))
    var crowded = try parse(
      #"{"type": "zstack", "children": [{"type": "ellipse", "padding": {"top": 9}}, {"type": "hstack"}]}"#)
    crowded.content.shadows = Array(repeating: shadow, count: 16)
    let documents =
      try BuiltInScene.allCases.map { try $0.document() }
      + [SceneSource(path: frozenScene).load(), SceneSource(path: frozenScene2).load()]
      + [SceneSource.text(awkward, font: nil).load(), crowded]

    var main = "import Relief\n"
    for (index, document) in documents.enumerated() {
      try Export(document, to: scratch["s\(index).swift"]).run()
      var export = Export(document, to: scratch["expected\(index).png"])
      (export.pose, export.scale) = (Pose(roll: 0.7, pitch: -0.4), 0.5)
      try export.run()
      let (size, ground) = (document.size ?? Size(width: 1000, height: 800), document.background.color.rgba)
      main += """
        try ImageRenderer(
          content: S\(index)View(), width: \(size.width), height: \(size.height), scale: 0.5, roll: 0.7, pitch: -0.4,
          background: Color(red: \(ground.red), green: \(ground.green), blue: \(ground.blue), opacity: \(ground.alpha))
        ).writePNG(to: "\(scratch["actual\(index).png"])")

        """
    }
    try scratch.write("main.swift", main)
    try compileAndRun(scratch.names.filter { $0.hasSuffix(".swift") }.map { scratch[$0] }, as: scratch["program"])
    for index in documents.indices {
      let isSame = try scratch.bytes("actual\(index).png") == scratch.bytes("expected\(index).png")
      #expect(isSame, "scene \(index)")
    }
  }

  /// Without SwiftUI to hand, the code is built with Relief in place of its imports, and searched for Relief's own names.
  @Test func theCodeForSwiftUINeedsNothingOfOursAndLooksTheSame() throws {
    let scratch = try ScratchFolder()
    let mark = Project.root + "/Tests/SceneTests/Frozen/mark.png"
    let shadows = #"[{"type": "inner", "radius": 6, "x": {"roll": 9}, "y": 4}, {"type": "drop", "radius": 3, "y": 5}]"#
    func artwork(_ fill: String) throws -> SceneDocument {
      try parse(
        #"{"type": "image", "path": "\#(mark)", "mask": "alpha", "padding": 20, "fill": "\#(fill)", "shadows": \#(shadows)}"#,
        size: "[200, 200]")
    }
    let alike =
      try BuiltInScene.allCases.map { try $0.document() } + [artwork("original"), artwork("primary.gradient")]
    let odd = try parse(#"{"type": "text", "text": "A", "font": {"weight": 450}, "depth": {"height": -4, "bevel": 2}}"#)
    let documents = try alike + [odd, SceneSource(path: frozenScene).load(), SceneSource(path: frozenScene2).load()]

    var main = "import Relief\nAssetCatalog.folders = [\"\(Files.folder(of: mark))\"]\n"
    for (index, document) in documents.enumerated() {
      let code = document.swiftCode(named: "s\(index)", dialect: .swiftui)
      for ours in ["import Relief", "@Motion", "Font.Weight(", "path:", ".original", ".depth", ".light(", " .primary"] {
        #expect(!code.contains(ours), "scene \(index)")
      }
      try scratch.write("s\(index).swift", code.replacing(/import \w+/, with: "import Relief"))
      guard index < alike.count else { continue }
      let size = document.size ?? Size(width: 1000, height: 800)
      main += """
        try ImageRenderer(
          content: S\(index)View(), width: \(size.width), height: \(size.height), scale: 0.5, roll: 0.7, pitch: -0.4
        ).writePNG(to: "\(scratch["\(index).png"])")

        """
    }
    #expect(odd.swiftCode(named: "a", dialect: .swiftui).contains("SwiftUI has no depth"))
    try scratch.write("main.swift", main)
    let sources = scratch.names.filter { $0.hasSuffix(".swift") }.map { scratch[$0] }
    try compileAndRun(sources, as: scratch["program"], swiftVersion: 5)

    for (index, document) in alike.enumerated() where !document.swiftCode(named: "a").contains(".depth") {
      var export = Export(document, to: scratch["expected.png"])
      (export.pose, export.scale, export.document.background) = (Pose(roll: 0.7, pitch: -0.4), 0.5, .white)
      try export.run()
      let errors = try zip(decodedPixels(export.path), decodedPixels(scratch["\(index).png"])).map {
        Int((($0.channels &- $1.channels) &* ($0.channels &- $1.channels)).wrappedSum())
      }
      #expect((Double(errors.reduce(0, +)) / Double(3 * errors.count)).squareRoot() < 3, "scene \(index)")
    }
  }

  private func compileAndRun(_ sources: [String], as program: String, swiftVersion: Int = 6) throws {
    let build = try Compiler.build(sources, as: program, swiftVersion: swiftVersion)
    try #require(build.status == 0, "\(build.errors.prefix(3_000))")
    let outcome = try run([program])
    try #require(outcome.status == 0, "\(outcome.errors.prefix(3_000))")
  }
}
