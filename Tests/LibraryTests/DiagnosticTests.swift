import TestSupport
import Testing

@Suite struct DiagnosticTests {
  @Test func whatStaysOutSaysSoAndNamesTheWayRound() throws {
    let uses = [
      #"Button("Go") {}"#: "no controls", #"Button(action: {}) { Text("Go") }"#: "no controls",
      "ScrollView { Circle() }": "window scrolls", "List { Circle() }": "Use a VStack",
      "NavigationStack { Circle() }": "no navigation", "Circle().onTapGesture {}": "DragGesture",
      "Circle().gesture(TapGesture().onEnded {})": "only drags", "Circle().grayscale(1)": "colour filters",
      "Circle().gesture(MagnificationGesture().onChanged { print($0) })": "only drags",
      "Circle().background(.ultraThinMaterial)": ".white.opacity", #"Text("a") + Text("b")"#: "HStack",
      "Circle().gesture(DragGesture().onEnded { print($0.velocity) })": "translation",
      "Circle().simultaneousGesture(DragGesture())": "gesture(_:)", #"Circle().toolbar { Text("a") }"#: "HStack",
      "Circle().buttonStyle(.plain)": "ViewModifier", "Circle().transition(.opacity)": "at once",
      "Circle().colorInvert()": "colour filters", "Circle().colorMultiply(.red)": ".blendMode(.multiply)",
      "Circle().highPriorityGesture(DragGesture())": "gesture(_:)", "Circle().transformEffect(0)": "no matrices",
    ].sorted { $0.key < $1.key }
    let views = uses.enumerated().map { "struct V\($0): View { var body: some View { \($1.key) } }" }
    let scratch = try ScratchFolder()
    let file = try scratch.write("uses.swift", (["import Relief"] + views).joined(separator: "\n"))
    let errors = try Compiler.check([file], swiftVersion: 5).errors.split(separator: "\n")
    for (index, use) in uses.enumerated() {
      let own = errors.filter { $0.hasPrefix("\(file):\(index + 2):") && $0.contains("error:") }
      #expect(own.count == 1 && own.allSatisfy { $0.contains("unavailable") && $0.contains(use.value) }, "\(own)")
    }
  }
}
