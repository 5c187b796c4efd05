import ReliefGraphics
import ReliefScene

extension SceneDocument {
  /// The source of a view that draws this scene's content, in SwiftUI's spelling.
  /// - Parameter name: What to call it: "my logo" gives `MyLogoView`.
  package func swiftCode(named name: String) -> String {
    let room = size.map { "\($0.width.literal) × \($0.height.literal) points" } ?? "any size"
    let body = ["var body: some View {"] + ViewPlan(content).lines.indented + ["}"]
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

extension ViewPlan {
  fileprivate var lines: [String] {
    let tail = modifiers.flatMap(\.lines)
    guard let container else { return [leaf] + tail.indented }
    guard !children.isEmpty else { return [container + " {}"] + tail.indented }
    return [container + " {"] + children.flatMap(\.lines).indented + ["}"] + tail
  }

  private var container: String? {
    func spelling(_ name: String, _ stack: SceneStack, first: String? = nil) -> String {
      let alignment = stack.alignment == .center ? nil : "alignment: .\(stack.alignment)"
      let spelling = call(name, first, alignment, stack.spacing.map { "spacing: \($0.swift)" })
      return spelling == name + "()" ? name : spelling
    }
    return switch kind {
    case .vstack(let stack): spelling("VStack", stack)
    case .hstack(let stack): spelling("HStack", stack)
    case .zstack(let alignment): spelling("ZStack", SceneStack(alignment: alignment))
    case .section(let dividers, let stack):
      spelling("ShadowContainerView", stack, first: "shadowPosition: .\(dividers)")
    default: nil
    }
  }

  private var leaf: String {
    switch kind {
    case .text(let text, _):
      // SwiftUI reads a plain literal as Markdown and as a format.
      call("Text", (text.contains(where: "*_`~[<&%\\".contains) ? "verbatim: " : "") + text.swift)
    case .symbol(let name): call("Image", "systemName: \(name.swift)")
    case .image(let path, let mask):
      call("Image", "path: \(path.swift)", mask == .auto ? nil : "mask: .\(mask)") + ".resizable().scaledToFit()"
    case .rectangle(let radius): radius == 0 ? "Rectangle()" : "RoundedRectangle(cornerRadius: \(radius.swift))"
    case .ellipse: "Ellipse()"
    case .divider(let direction):
      call("ShadowComponent", "direction: .\(direction)", dividerHeight.map { "height: \($0.swift)" })
    default: "Spacer()"
    }
  }
}

extension ViewPlan.Modifier {
  fileprivate var lines: [String] {
    switch self {
    case .font(let font): [".font(\(font.swift))"]
    case .style(let fill, let shadows) where shadows.isEmpty: [".foregroundStyle(\(fill.swift))"]
    case .style(let fill, let shadows):
      [".foregroundStyle("] + ([fill.swift] + shadows.map { ".shadow(\($0.swift))" }.indented).indented + [")"]
    case .textAlignment(let alignment): [".multilineTextAlignment(.\(alignment))"]
    case .frame(let width, let height):
      [call(".frame", width.map { "width: \($0.swift)" }, height.map { "height: \($0.swift)" })]
    case .flexibleFrame(let width, let height):
      [call(".frame", width.map { "maxWidth: \($0.swift)" }, height.map { "maxHeight: \($0.swift)" })]
    case .padding(let padding): [".padding(\(padding.swift))"]
    case .opacity(let opacity): [".opacity(\(opacity.swift))"]
    case .offset(let step): [call(".offset", step.x.argument("x"), step.y.argument("y"))]
    case .rotation(let turn):
      [
        call(
          ".rotation3DEffect", ".degrees(\(turn.degrees.swift))",
          "axis: (x: \(turn.axis.x.swift), y: \(turn.axis.y.swift), z: \(turn.axis.z.swift))",
          turn.anchor == Point(0.5, 0.5) ? nil : "anchor: \(turn.anchor.swift)",
          turn.anchorZ == 0 ? nil : "anchorZ: \(turn.anchorZ.swift)",
          turn.perspective == 1 ? nil : "perspective: \(turn.perspective.swift)")
      ]
    }
  }
}

extension [String] {
  fileprivate var indented: [String] { map { $0.isEmpty ? $0 : "  " + $0 } }
}
