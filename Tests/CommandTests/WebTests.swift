import TestSupport
import Testing

/// Runs those tests in Tests/Web whose names match.
private func runWebTests(in browser: String, matching patterns: String...) throws {
  let command = ["/usr/bin/python3", "-B", "-m", "unittest", "discover", "-s", Project.root + "/Tests/Web"]
  let environment = ["RELIEF": Project.relief, "RELIEF_BROWSER": browser]
  let outcome = try run(command + patterns.map { "-k" + $0 }, environment: environment, seconds: 1_800)
  #expect(outcome.status == 0, "\(outcome.errors)")
}

/// Ubuntu's Chromium and Firefox are snaps, which `make test` must not need.
@Test func aFewWebExportsWorkInABrowser() throws {
  try runWebTests(in: "webkit", matching: "ShortElement", "Frozen")
}

@Suite struct SlowWebTests {
  @Test func allWebExportsWorkInABrowser() throws {
    try runWebTests(in: "chromium", matching: "*")
  }
}
