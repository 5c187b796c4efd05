import ReliefGraphics
import ReliefScene
import ReliefSystem

// The parts of a scene that the studio shows as a single value.

extension SceneNode {
  /// The offset at rest. A tenth of a point is fine enough, and keeps the file readable.
  var position: Point {
    get { offset.rest }
    set {
      let limit = Point(repeating: 1e6)
      offset.rest = (10 * newValue.clamped(lowerBound: -limit, upperBound: limit)).rounded(.toNearestOrEven) / 10 + 0
    }
  }

  var frame: Point? {
    get { hasFixedFrame ? Point(width ?? 0, height ?? 0) : nil }
    set {
      width = newValue.map { max($0.x.rounded(.up), 1) }
      height = newValue.map { max($0.y.rounded(.up), 1) }
    }
  }
}

extension TiltPoint {
  /// With no tilt.
  var rest: Point {
    get { Point(x.base, y.base) }
    set {
      x.base = newValue.x
      y.base = newValue.y
    }
  }

  /// Points of movement for each radian of tilt.
  var travel: Double {
    get { x.roll != 0 ? x.roll : y.pitch }
    set {
      x.roll = newValue
      y.pitch = newValue
    }
  }
}

extension [SceneRotation] {
  /// Degrees of turn for each radian of tilt. Fixed angles, the anchor and the perspective stay.
  var turn: Double {
    get { first(where: \.degrees.followsTilt).map { $0.degrees.roll + $0.degrees.pitch } ?? 0 }
    set {
      let pair = SceneRotation.followingTilt(degrees: newValue).map { standard in
        var rotation = last ?? standard
        rotation.degrees = standard.degrees
        rotation.axis = standard.axis
        return rotation
      }
      for index in indices { self[index].degrees = TiltNumber(base: self[index].degrees.base) }
      self = filter { $0.degrees != 0 } + pair
    }
  }

  var perspective: Double {
    get { last?.perspective ?? 1 }
    set {
      if isEmpty { turn = 0 }
      for index in indices { self[index].perspective = newValue }
    }
  }
}
