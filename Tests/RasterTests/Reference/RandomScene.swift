import ReliefGraphics
import ReliefUI
import TestSupport

/// A scene of shapes, in terms that both the views and the reference can draw.
struct RandomScene {
  enum Fill {
    case plain(SIMD4<Double>)
    case sheen(SIMD4<Double>)
    case linear([SIMD4<Double>], start: SIMD2<Double>, end: SIMD2<Double>)
  }

  struct Cast {
    var isInner: Bool
    var color: SIMD4<Double>
    var radius: Double
    var offset: SIMD2<Double>
  }

  struct Turn {
    var degrees: Double
    var axis: SIMD3<Double>
    var anchor = SIMD3(0.5, 0.5, 0)
    var perspective = 1.0
  }

  /// A shape, or if it has children a pile of them.
  struct Element {
    var size: SIMD2<Double>
    /// Nil is an ellipse.
    var cornerRadius: Double? = 0
    var fill = Fill.plain([0, 0, 0, 1])
    var casts: [Cast] = []
    var children: [Element] = []
    var opacity = 1.0
    var offset = SIMD2<Double>.zero
    var turns: [Turn] = []
  }

  var size = SIMD2(132.0, 108)
  var scale = 1.0
  var background = SIMD4<Double>.one
  var content: Element

  var pixels: PixelSize { PixelSize(width: Int(size.x * scale), height: Int(size.y * scale)) }

  var list: DisplayList {
    get throws {
      try Page(size: Size(size), background: Color(background)) { content.view }.compose(pose: .rest, pixels: pixels)
        .list
    }
  }
}

extension RandomScene {
  init(seed: Int) {
    var random = SeededRandom(seed: seed)
    content = random.element(depth: 2)
    scale = random.pick([1, 1, 1.5, 2])
    background = random.pick([.one, .one, .zero, [0.2, 0.2, 0.4, 1]])
  }
}

extension SeededRandom {
  fileprivate mutating func element(depth: Int) -> RandomScene.Element {
    // Multiples of four keep centred frames on whole pixels, where the reference holds.
    var element = RandomScene.Element(size: 4 * SIMD2(Double(integer(5...24)), Double(integer(5...20))))
    if depth > 0 && chance(0.55) {
      element.children = (0..<integer(1...3)).map { _ in self.element(depth: depth - 1) }
      element.size = element.children.reduce(.zero) { pointwiseMax($0, $1.size) }
    } else {
      element.cornerRadius = pick([nil, 0, number(0...50)])
      let stops = (0..<integer(2...4)).map { _ in color() }
      element.fill = pick([
        .plain(color()), .sheen(color()), .linear(stops, start: point(0...0.3), end: point(0.6...1.2)),
      ])
      element.casts = (0..<integer(0...3)).map { _ in
        let radius = pick([0, number(0.5...3), number(3...12), number(3...12), number(12...50), number(50...200)])
        return RandomScene.Cast(isInner: chance(0.5), color: color(), radius: radius, offset: point(-15...15))
      }
    }
    if chance(0.3) { element.opacity = number(0.1...1) }
    if chance(0.5) { element.offset = point(-20...20) }
    element.turns = (0..<pick([0, 0, 1, 2])).map { _ in
      var turn = RandomScene.Turn(degrees: number(-45...45), axis: SIMD3(point(-1...1), pick([0, number(-1...1)])))
      if chance(0.1) { turn.degrees = number(-180...180) }
      if chance(0.3) { (turn.anchor, turn.perspective) = (SIMD3(point(0...1), number(-10...10)), number(0...1.2)) }
      return turn
    }
    return element
  }

  private mutating func point(_ range: ClosedRange<Double>) -> SIMD2<Double> { SIMD2(number(range), number(range)) }

  private mutating func color() -> SIMD4<Double> {
    let rgb = chance(0.2) ? SIMD3(repeating: pick([0.0, 1])) : SIMD3(point(0...1), number(0...1))
    return SIMD4(rgb, chance(0.5) ? 1 : number(0.1...1))
  }
}

extension Color {
  fileprivate init(_ color: SIMD4<Double>) { self.init(red: color.x, green: color.y, blue: color.z, opacity: color.w) }
}

extension RandomScene.Element {
  fileprivate var view: AnyView {
    let bare = ZStack {
      if !children.isEmpty {
        ForEach(children) { $0.view }
      } else if let cornerRadius {
        RoundedRectangle(cornerRadius: cornerRadius).fill(style)
      } else {
        Ellipse().fill(style)
      }
    }
    let placed = bare.frame(width: size.x, height: size.y).opacity(opacity).offset(x: offset.x, y: offset.y)
    return turns.reduce(AnyView(placed)) { view, turn in
      AnyView(
        view.rotation3DEffect(
          .degrees(turn.degrees), axis: (turn.axis.x, turn.axis.y, turn.axis.z),
          anchor: UnitPoint(x: turn.anchor.x, y: turn.anchor.y), anchorZ: turn.anchor.z, perspective: turn.perspective))
    }
  }

  private var style: AnyShapeStyle {
    let base =
      switch fill {
      case .plain(let color): AnyShapeStyle(Color(color))
      case .sheen(let color): Color(color).gradient
      case .linear(let colors, let start, let end):
        AnyShapeStyle(
          LinearGradient(
            colors: colors.map { Color($0) }, startPoint: UnitPoint(x: start.x, y: start.y),
            endPoint: UnitPoint(x: end.x, y: end.y)))
      }
    return casts.reduce(base) {
      $0.shadow(
        ($1.isInner ? ShadowStyle.inner : ShadowStyle.drop)(Color($1.color), $1.radius, $1.offset.x, $1.offset.y))
    }
  }
}
