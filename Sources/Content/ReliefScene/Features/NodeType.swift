import ReliefImage
import ReliefSystem
import ReliefUI

/// The key `type`, which chooses a node's view and the keys that only that view has.
enum NodeType: String, CaseIterable {
  case text, symbol, image, rectangle, ellipse, vstack, hstack, zstack, spacer, divider, section

  static let codec: Codec<NodeType> = .choice("node type")
  static let key: Key<SceneNode> = Key("type", \.own.type, codec, .required)

  var defaults: SceneNode { SceneNode(OwnValues(type: self, alignment: self == .text ? .leading : .center).kind) }

  var keys: [Key<SceneNode>] {
    func alignment(_ choices: [SceneAlignment]) -> Key<SceneNode> {
      Key("alignment", \.own.alignment, .choice("\(self) alignment", of: choices))
    }
    let children = Key<SceneNode>("children", \.children, Codec.node.list(of: "nodes", limit: Limits.nodes))
    func stack(_ choices: [SceneAlignment]) -> [Key<SceneNode>] {
      let about = "Points between the children. The default is 8, but 0 between text and text or a symbol."
      return [alignment(choices), Key("spacing", \.own.spacing, .number, about: about), children]
    }
    return switch self {
    case .text:
      [
        Key("text", \.own.text, .string, .required), alignment(SceneAlignment.horizontal),
        Key("fullSize", \.fullSize, .fullSize, about: "What the studio made it smaller from, to fit the canvas."),
      ]
    case .symbol: [Key("name", \.own.text, .name, .required)]
    case .image:
      [
        Key("path", \.own.text, .name, .required, about: "Absolute, or relative to the scene file."),
        Key("mask", \.own.mask, .choice("mask")),
      ]
    case .rectangle: [Key("cornerRadius", \.own.cornerRadius, .length)]
    case .vstack: stack(SceneAlignment.horizontal)
    case .hstack: stack(SceneAlignment.vertical)
    case .zstack: [alignment(SceneAlignment.allCases), children]
    case .ellipse, .spacer: []
    case .divider: [Key("direction", \.own.direction, .choice("direction"), .alwaysWritten)]
    case .section:
      [Key("dividers", \.own.dividers, .choice("place for dividers"), .alwaysWritten)]
        + stack(SceneAlignment.horizontal)
    }
  }
}

/// A `SceneNode.Kind` as plain properties, since a key path cannot reach into an enum.
struct OwnValues {
  var type: NodeType
  /// The text, the symbol's name or the image's path.
  var text: String = ""
  var mask: ImageMask = .auto
  var cornerRadius: Double = 0
  var direction: SceneDirection = .downward
  var dividers: SceneDividers = .all
  var alignment: SceneAlignment = .center
  var spacing: Double?

  var kind: SceneNode.Kind {
    let stack = SceneStack(alignment: alignment, spacing: spacing)
    return switch type {
    case .text: .text(text, alignment: alignment)
    case .symbol: .symbol(text.lowercased())
    case .image: .image(path: text, mask: mask)
    case .rectangle: .rectangle(cornerRadius: cornerRadius)
    case .ellipse: .ellipse
    case .vstack: .vstack(stack)
    case .hstack: .hstack(stack)
    case .zstack: .zstack(alignment)
    case .spacer: .spacer
    case .divider: .divider(direction)
    case .section: .section(dividers, stack)
    }
  }
}

extension SceneNode {
  var own: OwnValues {
    get {
      switch kind {
      case .text(let text, let alignment): OwnValues(type: .text, text: text, alignment: alignment)
      case .symbol(let name): OwnValues(type: .symbol, text: name)
      case .image(let path, let mask): OwnValues(type: .image, text: path, mask: mask)
      case .rectangle(let radius): OwnValues(type: .rectangle, cornerRadius: radius)
      case .ellipse: OwnValues(type: .ellipse)
      case .vstack(let stack): OwnValues(type: .vstack, alignment: stack.alignment, spacing: stack.spacing)
      case .hstack(let stack): OwnValues(type: .hstack, alignment: stack.alignment, spacing: stack.spacing)
      case .zstack(let alignment): OwnValues(type: .zstack, alignment: alignment)
      case .spacer: OwnValues(type: .spacer)
      case .divider(let direction): OwnValues(type: .divider, direction: direction)
      case .section(let dividers, let stack):
        OwnValues(type: .section, dividers: dividers, alignment: stack.alignment, spacing: stack.spacing)
      }
    }
    set { kind = newValue.kind }
  }

  package var typeName: String { own.type.rawValue.prefix(1).uppercased() + own.type.rawValue.dropFirst() }
  var dividerHeight: Double? { own.type == .divider && height != .infinity ? height : nil }

  /// The node's own view, as modifiers of the group of its children.
  /// - Parameter page: What an image is to show on, if it may need a keyline.
  func baseModifiers(on page: SceneColor?) -> [Modifier<AnyView>] {
    let own = own
    let horizontal = own.alignment.horizontal
    func leaf(_ swift: @autoclosure @escaping () -> String, _ view: some View) -> [Modifier<AnyView>] {
      [Modifier(swift()) { _, _ in view }]
    }
    func stack(_ name: String, first: String? = nil, _ make: @escaping (AnyView) -> some View) -> [Modifier<AnyView>] {
      let alignment = own.alignment == .center ? nil : "alignment: .\(own.alignment)"
      let swift = call(name, first, alignment, own.spacing.map { "spacing: \($0.swift)" })
      return [Modifier((swift == name + "()" ? name : swift) + " {") { content, _ in make(content) }]
    }
    switch kind {
    case .text(let text, let alignment):
      // SwiftUI reads a plain literal as Markdown and as a format.
      var label: String { text.contains(where: "*_`~[<&%\\".contains) ? "verbatim: " : "" }
      let aligned = Modifier(".multilineTextAlignment(.\(alignment))") { view, _ in
        view.multilineTextAlignment(horizontal)
      }
      return leaf("Text(\(label)\(text.swift))", Text(verbatim: text)) + (alignment == .leading ? [] : [aligned])
    case .symbol(let name): return leaf("Image(systemName: \(name.swift))", Image(systemName: name))
    case .image(let path, let mask):
      let image = Image(path: path, mask: mask)
      let swift = call("Image", "path: \(path.swift)", mask == .auto ? nil : "mask: .\(mask)")
      return leaf(
        swift + (page.map { ".keyline(on: \($0.swift))" } ?? "") + ".resizable().scaledToFit()",
        (page.map { image.keyline(on: $0.color) } ?? image).resizable().scaledToFit())
    case .rectangle(0): return leaf("Rectangle()", Rectangle())
    case .rectangle(let radius):
      return leaf("RoundedRectangle(cornerRadius: \(radius.swift))", RoundedRectangle(cornerRadius: radius))
    case .ellipse: return leaf("Ellipse()", Ellipse())
    case .spacer: return leaf("Spacer()", Spacer())
    case .divider(let direction):
      return leaf(
        call("ShadowComponent", "direction: .\(direction)", dividerHeight.map { "height: \($0.swift)" }),
        ShadowComponent(direction: direction == .upward ? .upward : .downward, height: dividerHeight ?? 12))
    case .vstack: return stack("VStack") { content in VStack(alignment: horizontal, spacing: own.spacing) { content } }
    case .hstack:
      return stack("HStack") { content in HStack(alignment: own.alignment.vertical, spacing: own.spacing) { content } }
    case .zstack:
      let alignment = Alignment(horizontal: horizontal, vertical: own.alignment.vertical)
      return stack("ZStack") { content in ZStack(alignment: alignment) { content } }
    case .section(let dividers, _):
      let position: ShadowPosition = dividers == .top ? .top : dividers == .bottom ? .bottom : .all
      return stack("ShadowContainerView", first: "shadowPosition: .\(dividers)") { content in
        ShadowContainerView(shadowPosition: position, alignment: horizontal, spacing: own.spacing) { content }
      }
    }
  }
}
