import ReliefGraphics
import ReliefScene

extension SceneDocument {
  /// The source of a view that draws this scene's content, in SwiftUI's spelling.
  /// - Parameter name: What to call it: "my logo" gives `MyLogoView`.
  package func swiftCode(named name: String) -> String {
    let room = size.map { "\($0.width.literal) × \($0.height.literal) points" } ?? "any size"
    let body = ["var body: some View {"] + ViewPlan(content).swift.indented + ["}"]
    let members = (content.followsTilt ? ["@Motion private var motion", ""] : []) + body
    let heading = ["import Relief", "", "/// Made for \(room), on a background of `\(background.swift)`."]
    return (heading + ["struct \(Self.typeName(for: name)): View {"] + members.indented.flatMap(wrapped) + ["}", ""])
      .joined(separator: "\n")
  }

  private static func typeName(for name: String) -> String {
    let words = name.split { !$0.isASCII || !($0.isLetter || $0.isNumber) }
    let stem = words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    let isUsable = stem.first?.isLetter == true && !["Any", "Empty", "ShadowContainer"].contains(stem)
    return (isUsable ? "" : "Scene") + stem + (stem.hasSuffix("View") && stem != "View" ? "" : "View")
  }
}
