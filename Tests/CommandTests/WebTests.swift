import TestSupport
import Testing

/// The tests in Tests/Web, which open exports in Chromium.
@Test func webExportsWorkInABrowser() throws {
  let outcome = try run(
    ["/usr/bin/python3", "-B", "-m", "unittest", "discover", "--start-directory", Project.root + "/Tests/Web"],
    environment: ["RELIEF": Project.relief], seconds: 1_800)
  #expect(outcome.status == 0, "\(outcome.errors)")
}
