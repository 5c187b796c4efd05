import ReliefSystem
import ReliefUI

extension Codec<Double> {
  fileprivate static let side: Codec = length.or(infinity, for: .string) { $0 == .infinity }

  private static let infinity: Codec = Codec(
    schema: ["const": "infinity"],
    read: { json throws(ReliefError) in
      guard try json.string().lowercased() == "infinity" else { throw json.mismatch("a number or \"infinity\"") }
      return .infinity
    }, write: { _ in "infinity" })
}

extension Feature {
  static let frame: Feature = Feature(
    keys: [Key("width", \.width, .side), Key("height", \.height, .side)],
    scale: { node, scale in (node.width, node.height) = (scale(node.width), scale(node.height)) },
    viewModifiers: { node, _, _ in
      // A divider's height is that of its gradient, and not of a frame around it.
      let height = node.dividerHeight == nil ? node.height : nil
      func sides(flexible: Bool) -> (width: Double?, height: Double?)? {
        func side(_ length: Double?) -> Double? { (length == .infinity) == flexible ? length : nil }
        return side(node.width) == nil && side(height) == nil ? nil : (side(node.width), side(height))
      }
      func swift(_ label: String, _ length: Double?) -> String? { length.map { "\(label): \($0.swift)" } }
      var modifiers: [Modifier<AnyView>] = []
      if let (width, height) = sides(flexible: false) {
        modifiers.append(
          Modifier(call(".frame", swift("width", width), swift("height", height))) { view, _ in
            view.frame(width: width, height: height)
          })
      }
      if let (width, height) = sides(flexible: true) {
        modifiers.append(
          Modifier(call(".frame", swift("maxWidth", width), swift("maxHeight", height))) { view, _ in
            view.frame(maxWidth: width, maxHeight: height)
          })
      }
      return modifiers
    })
}
