/// What a view does to all that it draws, without changing its layout.
package enum Transform: Equatable, Sendable {
  case offset(Point)
  /// SwiftUI's `rotation3DEffect`, whose anchor has x and y as shares of the view's frame.
  case rotation(radians: Double, axis: SIMD3<Double>, anchor: SIMD3<Double>, perspective: Double)
  case scale(Point, anchor: Point)
  case opacity(Double)
}

extension Projection {
  /// This projection inside a view that has a transform and a frame.
  package func after(_ transform: Transform, frame: Rect) -> Projection {
    switch transform {
    case .offset(let step): return after(Matrix(translation: step))
    case .rotation(let radians, let axis, let anchor, let perspective):
      let pivot = SIMD3(frame.min + frame.size.diagonal * Point(anchor.x, anchor.y), anchor.z)
      let depth = frame.size == .zero ? 0 : perspective / frame.size.diagonal.max()
      let rotation = Matrix(rotation: radians, axis: axis)
      return after(rotation.flattened(anchor: pivot, perspective: depth), rotation: rotation)
    case .scale(let factor, let anchor):
      let shift = (frame.min + frame.size.diagonal * anchor) * (1 - factor)
      return after(Matrix([factor.x, 0, shift.x], [0, factor.y, shift.y], [0, 0, 1]))
    case .opacity: return self
    }
  }
}
