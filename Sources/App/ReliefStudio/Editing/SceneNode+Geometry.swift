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

  /// A tenth of a point is fine enough, and keeps the file readable.
  private static func tidy(_ length: Double) -> Double {
    (length.clamped(to: -1e6...1e6) * 10).rounded() / 10 + 0
  }
}
