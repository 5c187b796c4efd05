import TestSupport
import Testing

/// Runs those tests in Tests/Web whose names match. They open exports in Chromium.
private func runWebTests(matching patterns: String...) throws {
  let command = ["/usr/bin/python3", "-B", "-m", "unittest", "discover", "-s", Project.root + "/Tests/Web"]
  let outcome = try run(command + patterns.map { "-k" + $0 }, environment: ["RELIEF": Project.relief], seconds: 1_800)
  #expect(outcome.status == 0, "\(outcome.errors)")
}

@Test func aFewWebExportsWorkInABrowser() throws {
  try runWebTests(matching: "ShortElement", "Frozen")
}

@Suite struct SlowWebTests {
  @Test func allWebExportsWorkInABrowser() throws {
    try runWebTests(matching: "*")
  }
}
