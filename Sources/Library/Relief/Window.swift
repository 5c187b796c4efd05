import ReliefGraphics
import ReliefSystem
import ReliefUI
import ReliefWindow

/// A desktop window on a view, which the mouse, the arrow keys and gamepads tilt.
public struct Window<Content: View> {
  private let title: String
  private let size: Size
  private let page: Page

  /// Describes a window. The view reflows when it is resized, and scrolls if it is too tall.
  /// - Parameters:
  ///   - title: For the title bar.
  ///   - width: In points, at first.
  ///   - height: In points, at first.
  ///   - background: The colour behind the view.
  ///   - content: Called for every frame, or in a window with state whenever something that it reads has changed.
  public init(
    _ title: String = "Relief", width: Double = 1000, height: Double = 800, background: Color = .white,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.title = title
    size = Size(width: width, height: height)
    page = Page(background: background, content: { LazyView(content: content) })
  }

  /// Opens the window, and returns when it is closed. Meanwhile it runs the main queue, main-actor tasks and timers.
  /// - Throws: If there is no display, or the view names a font, symbol or image that cannot be had.
  @preconcurrency @MainActor
  public func run() throws(ReliefError) {
    try ReliefWindow.App().run(ViewStage(page: page, title: title), points: size)
  }
}
