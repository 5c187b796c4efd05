import Foundation

/// Compiles programs that import Relief against what was built for the tests, which is far quicker than a new package.
package enum Compiler {
  package static func check(_ sources: [String], swiftVersion: Int = 6) throws -> Outcome {
    try run(["swiftc", "-typecheck"] + flags(swiftVersion) + sources, seconds: 600)
  }

  /// Warnings are errors.
  package static func build(_ sources: [String], as program: String, swiftVersion: Int = 6) throws -> Outcome {
    let linked = try String(
      contentsOfFile: Project.products + "/ReliefPackageTests.product/Objects.LinkFileList", encoding: .utf8)
    let objects = linked.split(separator: "\n").map { $0.trimmingCharacters(in: ["'"]) }.filter {
      let target = $0.dropFirst(Project.products.count + 1).prefix { $0 != "." }
      return (target.hasPrefix("Relief") || target.hasPrefix("C")) && target != "ReliefCommand"
        && !target.contains("Tests")
    }
    let linking = dlsym(nil, "__asan_init") == nil ? [] : ["-sanitize=address"]
    return try run(
      ["swiftc", "-warnings-as-errors", "-wmo", "-o", program] + flags(swiftVersion) + linking + sources + objects,
      seconds: 600)
  }

  private static func flags(_ swiftVersion: Int) throws -> [String] {
    try run([Project.root + "/.ci/swift_flags", Project.products]).output.split(separator: "\n").map(String.init)
      + ["-swift-version", "\(swiftVersion)"]
  }
}
