import Foundation
import ReliefGraphics
import ReliefSystem
import ReliefUI

/// Takes the space that it is offered, and builds its views from the size of that. They lie at its top left corner.
public struct GeometryReader<Content: View>: View {
  private let content: (GeometryProxy) -> Content

  /// Builds the views with `content`, during layout.
  public init(@ViewBuilder content: @escaping (GeometryProxy) -> Content) {
    self.content = content
  }

  /// The space.
  public var body: some View {
    FrameReader { frame, environment in
      guard let graph = environment.host as? ViewGraph else { return .empty }
      var environment = environment
      if graph.hasState {
        let last = Slot(record: graph.visit(&environment), offset: 0, environment: environment).storage { Box<Rect>() }
        if exchange(&last.value, with: frame) != frame { environment.isNew = true }
      }
      do throws(ReliefError) {
        return try LazyView { content(GeometryProxy(bounds: frame)) }._resolve(in: environment)
      } catch {
        graph.layoutFailure = error
        return .empty
      }
    }
  }
}

/// A closure as a view, so that what it reads is tracked as a body's reads are.
struct LazyView<Content: View>: View {
  let content: () -> Content

  var body: Content { content() }
}

/// What coordinates are measured from.
public enum CoordinateSpace: Sendable {
  /// The view's own top left corner.
  case local
  /// The top left corner of the window or picture. Offsets and rotations do not count.
  case global
}

/// The space that a `GeometryReader` has.
public struct GeometryProxy: Sendable {
  fileprivate let bounds: Rect

  /// Its size in points.
  public var size: CGSize { CGSize(width: bounds.size.width, height: bounds.size.height) }

  /// Zero, since a window has no unsafe area.
  public var safeAreaInsets: EdgeInsets { EdgeInsets() }

  /// Its place and size in points.
  public func frame(in space: CoordinateSpace) -> CGRect {
    CGRect(origin: space == .local ? .zero : CGPoint(x: bounds.min.x, y: bounds.min.y), size: size)
  }
}
