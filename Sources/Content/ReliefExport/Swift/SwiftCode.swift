import ReliefGraphics
import ReliefScene

/// What exported code is written for.
package enum SwiftDialect: String, CaseIterable, Sendable {
  /// It imports Relief, and draws exactly the scene.
  case relief
  /// It needs nothing of ours.
  case swiftui
}

extension SceneDocument {
  /// The source of a view that draws this scene's content.
  /// - Parameters:
  ///   - name: What to call it: "my logo" gives `MyLogoView`.
  ///   - dialect: What it may use.
  package func swiftCode(named name: String, dialect: SwiftDialect = .relief) -> String {
    guard dialect == .swiftui else {
      let motion = content.followsTilt ? "@Motion private var motion" : nil
      return "import Relief\n\n"
        + view(
          named: name, notes: [], property: motion, body: ViewPlan(content(on: background), on: background).swift())
        + "\n"
    }
    let port = SwiftUIPort(content)
    let motion = port.followsTilt ? "@StateObject private var motion = Tilt()" : nil
    let imports = (port.followsTilt ? "import Combine\nimport CoreMotion\n" : "") + "import SwiftUI"
    let parts = [imports, view(named: name, notes: port.notes, property: motion, body: port.lines)]
    return (parts + (port.followsTilt ? [SwiftUISupport.motion] : []) + port.support).joined(separator: "\n\n") + "\n"
  }

  private func view(named name: String, notes: [String], property: String?, body: [String]) -> String {
    let room = size.map { "\($0.width.literal) × \($0.height.literal) points" } ?? "any size"
    let heading = (["Made for \(room), on a background of `\(background.swift)`."] + notes).map { "/// " + $0 }
    let members = (property.map { [$0, ""] } ?? []) + ["var body: some View {"] + body.indented + ["}"]
    return (heading + ["struct \(Self.typeName(for: name)): View {"] + members.indented.flatMap(wrapped) + ["}"])
      .joined(separator: "\n")
  }

  private static func typeName(for name: String) -> String {
    let words = name.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
    let stem = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let isUsable = stem.first?.isLetter == true && !["Any", "Empty", "ShadowContainer"].contains(stem)
    return (isUsable ? "" : "Scene") + stem + (stem.hasSuffix("View") && stem != "View" ? "" : "View")
  }
}
