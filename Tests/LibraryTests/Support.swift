import ReliefGraphics
import ReliefMotion
import Testing

@testable import Relief

/// Views that are kept from frame to frame, as in a window of 300 by 200 points.
final class Shown {
  let graph = ViewGraph()
  private var page: Page

  init(@ViewBuilder _ content: @escaping () -> some View) {
    page = Page { LazyView(content: content) }
    page.host = graph
  }

  /// Draws a frame, and gives [x, y, width, height] for each view that is marked with `region`.
  @discardableResult
  func frames(at pose: Pose = .rest) throws -> [[Double]] {
    try page.compose(pose: pose, pixels: PixelSize(width: 300, height: 200)).regions.map {
      [$0.frame.min.x, $0.frame.min.y, $0.frame.size.width, $0.frame.size.height]
    }
  }

  func page(scale: Double) throws -> Composition {
    try page.compose(pose: .rest, pixels: PixelSize(covering: Point(300, 200) * scale), scale: scale)
  }

  func widths(at pose: Pose = .rest) throws -> [Double] {
    try frames(at: pose).map { $0[2] }
  }
}

/// Shows a number as its width.
func bar(_ width: Double) -> some View {
  Color.black.frame(width: width, height: 1).region(0)
}

func pixels(_ view: some View, width: Double = 60, height: Double = 40) throws -> [UInt8] {
  try ImageRenderer(content: view, width: width, height: height, background: .clear).render().rgba
}

func same(_ a: some View, _ b: some View) throws -> Bool {
  try pixels(a) == pixels(b)
}

func levels(_ color: Color) -> [Int] {
  [color.rgba.red, color.rgba.green, color.rgba.blue, color.rgba.alpha].map { Int(($0 * 255).rounded()) }
}
