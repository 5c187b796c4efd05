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
    viewModifiers: { node, _, _ in
      // A divider's height is that of its gradient, and not of a frame around it.
      let sides = [node.width, node.dividerHeight == nil ? node.height : nil]
      let fixed = sides.map { $0 == .infinity ? nil : $0 }
      let flexible = sides.map { $0 == .infinity ? $0 : nil }
      func swift(_ sides: [Double?], _ width: String, _ height: String) -> String {
        call(".frame", sides[0].map { "\(width): \($0.swift)" }, sides[1].map { "\(height): \($0.swift)" })
      }
      let inner = Modifier(swift(fixed, "width", "height")) { view, _ in view.frame(width: fixed[0], height: fixed[1]) }
      let outer = Modifier(swift(flexible, "maxWidth", "maxHeight")) { view, _ in
        view.frame(maxWidth: flexible[0], maxHeight: flexible[1])
      }
      return (fixed == [nil, nil] ? [] : [inner]) + (flexible == [nil, nil] ? [] : [outer])
    })
}
