import ReliefElement
import TestSupport
import Testing

private struct Tilting<Content: View>: View {
  @Motion var motion: MotionManager
  let content: (_ roll: Double) -> Content

  var body: some View { content(motion.x) }
}

@Suite struct ElementTests {
  private func refusal(@ViewBuilder of content: @escaping (Double) -> some View) throws -> String {
    let folder = try ScratchFolder()
    let renderer = ImageRenderer(content: Tilting(content: content), width: 80, height: 60)
    let error = #expect(throws: ReliefError.self) { try renderer.writeElement(to: folder["a.js"]) }
    #expect(!FileManager.default.fileExists(atPath: folder["a.js"]))
    return error?.description ?? ""
  }

  @Test func whatAnElementCannotShowIsRefused() throws {
    #expect(try refusal { _ in Circle().blur(radius: 2) }.contains("a blur"))
    #expect(try refusal { _ in Color.red.clipShape(Circle()) }.contains("a clip"))
    #expect(try refusal { Circle().offset(x: 9 * abs($0)) }.contains("follow the tilt"))
    #expect(try refusal { Circle().fill(Color(white: 0.5 + $0 / 4)) }.contains("follow the tilt"))
    #expect(try refusal { Circle().frame(width: 20 + 9 * $0) }.contains("follow the tilt"))
    #expect(try refusal { if $0 > 0.5 { Circle() } }.contains("follow the tilt"))
  }

  @Test func aViewIsDrawnInABrowserAsInAPicture() throws {
    let folder = try ScratchFolder()
    let view = Tilting { roll in
      HStack {
        Text("Hi").font(.system(size: 60, weight: .bold)).offset(x: 9 * roll)
        Circle().stroke(lineWidth: 12).frame(width: 50, height: 50)
      }
      .foregroundStyle(.orange.gradient.shadow(.inner(radius: 2, x: 4 * roll)))
      .rotation3DEffect(.degrees(20 * roll), axis: (x: 0, y: 1, z: 0))
    }
    var renderer = ImageRenderer(content: view, width: 200, height: 100)
    #expect(try renderer.writeElement(to: folder["view.js"], tag: "my-view")?.contains("<my-view>") == true)
    renderer.roll = 0.8
    try renderer.writePNG(to: folder["view.png"])
    let command = ["/usr/bin/python3", "-B", Project.root + "/Tests/Web/compare_view.py", folder.path]
    let outcome = try run(command, environment: ["RELIEF_BROWSER": "webkit"])
    #expect(outcome.status == 0, "\(outcome.errors)")
  }
}
