import ReliefGraphics
import ReliefScene
import ReliefSystem

extension SceneNode {
  /// The offset at rest.
  var position: Point {
    get { Point(offset.x.base, offset.y.base) }
    set {
      offset.x.base = Self.tidy(newValue.x)
      offset.y.base = Self.tidy(newValue.y)
    }
  }

  var frame: Point? {
    get { hasFixedFrame ? Point(width ?? 0, height ?? 0) : nil }
    set {
      width = newValue.map { max($0.x.rounded(.up), 1) }
      height = newValue.map { max($0.y.rounded(.up), 1) }
    }
  }

  /// Enlarges the node about its centre, with its depth, its shadows and all that is inside it.
  /// - Parameters:
  ///   - factor: More than 0.
  ///   - style: The style inside it. The lengths that it inherits become its own.
  mutating func scale(by factor: Double, style: SceneStyle) {
    guard factor.isFinite, factor > 0, factor != 1 else { return }
    if firstPath(where: \.isTypeset) != nil { font.size = style.font.size ?? SceneFont.defaultSize }
    if !style.shadows.isEmpty { shadows = style.shadows }
    depth = style.depth
    font.tracking = style.font.tracking
    font.lineSpacing = style.font.lineSpacing
    let place = offset
    changeAll { $0.scaleOwnLengths(by: factor) }
    offset = place
  }

  private mutating func scaleOwnLengths(by factor: Double) {
    func scaled(_ length: Double) -> Double { length.isFinite ? Self.tidy(length * factor) : length }
    func scaled(_ point: TiltPoint) -> TiltPoint {
      let parts = [point.x, point.y].map {
        TiltNumber(base: scaled($0.base), roll: scaled($0.roll), pitch: scaled($0.pitch))
      }
      return TiltPoint(x: parts[0], y: parts[1])
    }
    func scaled(_ stack: SceneStack) -> SceneStack {
      SceneStack(alignment: stack.alignment, spacing: stack.spacing.map(scaled))
    }
    switch kind {
    case .rectangle(let radius): kind = .rectangle(cornerRadius: scaled(radius))
    case .vstack(let stack): kind = .vstack(scaled(stack))
    case .hstack(let stack): kind = .hstack(scaled(stack))
    case .section(let dividers, let stack): kind = .section(dividers, scaled(stack))
    default: break
    }
    width = width.map(scaled)
    height = height.map(scaled)
    offset = scaled(offset)
    for edge in [\ScenePadding.top, \.leading, \.bottom, \.trailing] {
      padding[keyPath: edge] = scaled(padding[keyPath: edge])
    }
    font.size = font.size.map { max(scaled($0), 1) }
    font.tracking = font.tracking.map(scaled)
    font.lineSpacing = font.lineSpacing.map(scaled)
    shadows = shadows?.map {
      SceneShadow(
        $0.kind, color: $0.color, radius: min(scaled($0.radius), Limits.shadowRadius), offset: scaled($0.offset))
    }
    if let old = depth {
      depth?.height = scaled(old.height).clamped(to: -Limits.depth...Limits.depth)
      depth?.bevel = min(scaled(old.bevel), Limits.depth)
    }
  }

  /// A tenth of a point is fine enough, and keeps the file readable.
  private static func tidy(_ length: Double) -> Double {
    (length.clamped(to: -1e6...1e6) * 10).rounded() / 10 + 0
  }
}
