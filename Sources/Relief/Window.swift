import ReliefGraphics
import ReliefInput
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
  ///   - content: Called for every frame.
  public init(
    _ title: String = "Relief", width: Double = 1000, height: Double = 800, background: Color = .white,
    @ViewBuilder content: @escaping () -> Content
  ) {
    self.title = title
    size = Size(width: width, height: height)
    page = Page(background: background, content: content)
  }

  /// Opens the window, and returns when it is closed.
  /// - Throws: If there is no display, or the view names a font, symbol or image that cannot be had.
  @MainActor
  public func run() throws(ReliefError) {
    try App().run(FixedStage(page: page, title: title), points: size)
  }
}

/// A program's own view, with no controls.
private struct FixedStage: Stage {
  let page: Page
  let title: String
  let status: StageStatus = StageStatus()
  var name: String { title == "Relief" ? "" : title }

  func pageArea(in window: Size) -> Rect { Rect(size: window) }
  func controls(pixels: PixelSize, scale: Double) -> [DisplayList.Item] { [] }
  func handle(_ event: Event) -> Bool { false }
  func perform(_ command: Command) -> Bool { false }
  func update(at now: Double) -> Bool { false }
  func close() {}
}
