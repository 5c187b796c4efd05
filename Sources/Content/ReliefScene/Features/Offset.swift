import ReliefUI

extension Feature {
  static let offset: Feature = Feature(
    keys: [Key("offset", \.offset, .tiltPoint)],
    scale: { node, scale in node.offset = scale(node.offset) },
    tiltNumbers: { $0.offset.parts },
    viewModifiers: { node, _, _ in
      let offset = node.offset
      let modifier = Modifier(call(".offset", offset.x.argument("x"), offset.y.argument("y"))) {
        $0.offset(x: offset.x.value(at: $1), y: offset.y.value(at: $1))
      }
      return offset == .zero ? [] : [modifier]
    })
}
